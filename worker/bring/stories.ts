import { and, eq, inArray } from 'drizzle-orm';
import { m } from '#messages';
import { BROUGHT_STORY, broughtPrefix } from '../../schema/bring';
import type { AnswerPhoto, TrayPhoto } from '../../schema/photos';
import type { WrittenStory } from '../../schema/requests/bring';
import { answers } from '../../schema/tables/answers';
import { type Actor, asHerself } from '../accounts/actor';
import { type AnswerRow, selectAnswers } from '../answers/answers';
import { keepBrought } from '../answers/brought';
import { hearBrought } from '../interview/brought';
import { addPhoto, changePhoto } from '../photos/album';
import type { Copies } from '../photos/copies';
import { addToTray } from '../photos/tray';
import { commit, type Database, listOf, type Statement } from '../platform/database';
import { notFound, Refusal, refusedAs } from '../platform/refusal';
import type { Services } from '../platform/services';
import { setAsideTold } from '../questions/told-elsewhere';
import { broughtBy, type ImportRow, markFinished, selectStory } from './imports';
import { missingParts } from './originals';

export async function requireStory(db: Database, actor: Actor, row: ImportRow, place: number): Promise<AnswerRow> {
  const [story] = await selectStory(db, row, place);
  if (!story || (actor.member && story.visibility === 'private')) throw notFound('Story');
  return story;
}

export function requireKind(row: ImportRow, kind: ImportRow['kind']): void {
  if (row.kind !== kind) throw new Refusal('invalid_input', m.refused_import_kind({ kind: row.kind, wanted: kind }));
}

/** Safe to repeat. All of a file's stories share its time, so they keep its order however they arrive. */
export async function bringWriting(
  services: Services,
  { author }: Actor,
  row: ImportRow,
  stories: WrittenStory[],
): Promise<void> {
  const { db } = services;
  requireKind(row, 'writing');
  const given = stories.map(({ place, title, stageId, text }) => ({
    questionId: broughtPrefix(row.id) + place,
    questionText: title || BROUGHT_STORY,
    questionOrder: place + 1,
    stageId,
    text,
    helperId: row.helperId,
    visibility: row.visibility,
  }));
  const these = inArray(answers.questionId, listOf(given.map(({ questionId }) => questionId)));
  const stored = (): Promise<AnswerRow[]> => selectAnswers(db, asHerself(author.id), these);
  const earlier = new Set((await stored()).map(({ questionId }) => questionId));
  const fresh = given.filter(({ questionId }) => !earlier.has(questionId));
  await keepBrought(services, author, fresh, row.createdAt);
  await commit(db, hearBrought(db, author, await stored()));
}

/** A document's picture goes with its story, and any other to the tray. */
export async function bringPhoto(
  services: Services,
  actor: Actor,
  row: ImportRow,
  copies: Copies,
  { place, caption }: { place?: number; caption: string },
): Promise<AnswerPhoto | TrayPhoto> {
  if (place === undefined) return addToTray(services, row.authorId, copies, { caption, importId: row.id });
  const story = await requireStory(services.db, actor, row, place);
  try {
    const photo = await addPhoto(services, row.authorId, story.id, copies);
    return await changePhoto(services, row.authorId, photo.id, { caption: photo.caption || caption, asBrought: true });
  } catch (error) {
    if (!refusedAs(error, 'too_large')) throw error;
    // Her book has all the photos that it can hold.
    return addToTray(services, row.authorId, copies, { caption, importId: row.id });
  }
}

/** Brings the questions that are set aside into line with the stories that stand. */
export async function reviewQuestions(db: Database, authorId: string): Promise<Statement[]> {
  const told = await db
    .selectDistinct({ title: answers.questionText })
    .from(answers)
    .where(and(broughtBy(authorId), eq(answers.origin, 'brought')));
  return setAsideTold(
    db,
    authorId,
    told.map(({ title }) => title),
  );
}

export async function finishImport(services: Services, row: ImportRow): Promise<void> {
  const { db, files } = services;
  if ((await missingParts(files, row)).length > 0) {
    throw new Refusal('invalid_input', m.refused_file_unfinished());
  }
  const questions = row.kind === 'photo' ? [] : await reviewQuestions(db, row.authorId);
  await commit(db, [markFinished(services, row), ...questions]);
}
