import { eq } from 'drizzle-orm';
import { m } from '#messages';
import { trayPhotos } from '../../schema/tables/photos';
import { type Actor, asHerself } from '../accounts/actor';
import { selectAnswers } from '../answers/answers';
import { broughtBy, dropImport, type ImportRow } from '../bring/imports';
import { eraseOriginal } from '../bring/originals';
import { removeFromTray, selectTray } from '../photos/tray';
import { commit } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { deleteAnswers } from './delete-answer';
import { holdsLaterWork } from './later-work';

/** Erases all that a file brought. What she has worked on since goes only at her own word. */
export async function takeBack(services: Services, actor: Actor, row: ImportRow, changedToo: boolean): Promise<void> {
  const { db } = services;
  const herself = asHerself(row.authorId);
  const [stories, loose] = await db.batch([
    selectAnswers(db, herself, broughtBy(row.authorId, row.id)),
    selectTray(db, herself, eq(trayPhotos.importId, row.id)),
  ]);
  if ((actor.member || !changedToo) && (await holdsLaterWork(db, row, stories, loose))) {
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
