import { and, eq, isNotNull } from 'drizzle-orm';
import { m } from '#messages';
import { answers, revisions } from '../../schema/tables/answers';
import { trayPhotos } from '../../schema/tables/photos';
import { type Actor, asHerself } from '../accounts/actor';
import { type AnswerRow, selectAnswers } from '../answers/answers';
import { selectEdits } from '../book/decisions';
import { broughtBy, dropImport, type ImportRow } from '../bring/imports';
import { eraseOriginal } from '../bring/originals';
import { removeFromTray, selectTray, type TrayRow } from '../photos/tray';
import { commit, type Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { deleteAnswers } from './delete-answer';

/** Whether she has reworded any of its stories, chosen who may read one, or put one of its photos in the album. */
async function holdsHerWork(db: Database, row: ImportRow, stories: AnswerRow[], loose: TrayRow[]): Promise<boolean> {
  const [reworded, edits] = await db.batch([
    db
      .select({ id: answers.id })
      .from(answers)
      .innerJoin(revisions, eq(revisions.answerId, answers.id))
      .where(and(broughtBy(row.authorId, row.id), isNotNull(revisions.keptText)))
      .limit(1),
    selectEdits(db, row.authorId),
  ]);
  const edited = new Set(edits.flatMap(({ told }) => Object.keys(told)));
  return (
    reworded.length > 0 ||
    stories.some(({ id, visibility }) => edited.has(id) || visibility !== row.visibility) ||
    loose.some(({ inAlbum }) => inAlbum)
  );
}

/** Erases all that a file brought. What she has worked on since goes only at her own word. */
export async function takeBack(services: Services, actor: Actor, row: ImportRow, changedToo: boolean): Promise<void> {
  const { db } = services;
  const herself = asHerself(row.authorId);
  const [stories, loose] = await db.batch([
    selectAnswers(db, herself, broughtBy(row.authorId, row.id)),
    selectTray(db, herself, eq(trayPhotos.importId, row.id)),
  ]);
  if ((actor.member || !changedToo) && (await holdsHerWork(db, row, stories, loose))) {
    throw new Refusal(
      'edit_conflict',
      actor.member ? m.take_back_only_author({ name: actor.author.firstName }) : m.take_back_her_work(),
    );
  }
  await deleteAnswers(services, actor.author, stories);
  for (const photo of loose) await removeFromTray(services, photo);
  await eraseOriginal(services, row);
  // Last, so that she can ask again if any of the rest fails.
  await commit(db, [dropImport(db, row)]);
}
