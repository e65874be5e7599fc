import { and, asc, eq, ne, type SQL, sql, sum } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { DAY, later } from '../../schema/calendar';
import type { Cue } from '../../schema/commands';
import { MAX_RECORDING_SECONDS } from '../../schema/limits';
import { takes } from '../../schema/tables/recordings';
import { SOUND } from '../../schema/voice';
import { type Actor, asHerself } from '../accounts/actor';
import { requireFinishedHere } from '../accounts/sessions';
import { isComplete, selectAnswers } from '../answers/answers';
import { takeOver } from '../answers/helpers-writes';
import { tellDraftIn } from '../answers/language';
import { writeAnswer } from '../answers/save';
import { commit, type Database, type Statement } from '../platform/database';
import { deleteFiles } from '../platform/files';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { takeFolder } from './folders';
import { requireFrames } from './mp3';
import { pieceKey } from './pieces';

export type Take = typeof takes.$inferSelect;

export function isTake({ authorId, id }: Pick<Take, 'authorId' | 'id'>): SQL | undefined {
  return and(eq(takes.authorId, authorId), eq(takes.id, id));
}

export function findTake(db: Database, authorId: string, id: string): Promise<Take | undefined> {
  return db.select().from(takes).where(isTake({ authorId, id })).get();
}

export const inOrderSpoken: SQL[] = [asc(takes.startedAt), asc(takes.id)];

export function takesOf(db: Database, authorId: string, answerId: string): Promise<Take[]> {
  return db
    .select()
    .from(takes)
    .where(and(eq(takes.authorId, authorId), eq(takes.answerId, answerId)))
    .orderBy(...inOrderSpoken);
}

/** The holder of a reminder may add sound to a draft, or to an answer that was finished in the same session. */
export async function requireOpen(services: Services, actor: Actor, which: SQL): Promise<void> {
  if (actor.role !== 'reminder') return;
  const [finished] = await selectAnswers(services.db, asHerself(actor.authorId), and(isComplete, which));
  if (finished) await requireFinishedHere(services, actor, finished.questionId);
}

export interface NewTake {
  id: string;
  questionId: string;
  startedAt: number;
  cue?: Cue;
  /** What it is told in. Without one, the answer's own stands. */
  language?: string;
}

export async function storeTake(
  { db, now }: Services,
  place: Pick<Take, 'authorId' | 'answerId' | 'helperId'>,
  { id, startedAt, cue, language }: NewTake,
  also: Statement[] = [],
): Promise<void> {
  const take = { ...place, id, cue, startedAt: new Date(startedAt), dueAt: later(now(), DAY) };
  const told = language ? [tellDraftIn(db, place.answerId, language)] : [];
  await commit(db, [db.insert(takes).values(take).onConflictDoNothing(), ...told, ...also]);
}

/** Returns the id of the answer it belongs to, which is begun as a draft if need be. */
export async function openTake(services: Services, author: Author, take: NewTake, byHerself = false): Promise<string> {
  const { db } = services;
  const known = await findTake(db, author.id, take.id);
  if (known) return known.answerId;
  const { id: answerId } = await writeAnswer(
    services,
    author,
    { questionId: take.questionId },
    { status: 'recording' },
  );
  const place = { authorId: author.id, answerId, helperId: null };
  await storeTake(services, place, take, byHerself ? [takeOver(db, answerId)] : []);
  return answerId;
}

export function tooLong(): Refusal {
  return new Refusal('too_large', m.takes_too_long({ minutes: MAX_RECORDING_SECONDS / 60 }));
}

/** How many bytes this take may have, given the answer's other takes. */
async function roomFor(db: Database, take: Take): Promise<number> {
  const [others] = await db
    .select({ bytes: sum(takes.bytes) })
    .from(takes)
    .where(and(eq(takes.answerId, take.answerId), ne(takes.id, take.id)));
  return MAX_RECORDING_SECONDS * SOUND.bytesPerSecond - Number(others?.bytes ?? 0);
}

export async function keepSound(services: Services, take: Take, start: number, sound: Uint8Array): Promise<void> {
  const { db, files, now } = services;
  requireFrames(sound);
  const end = start + sound.length;
  if (end > take.bytes && end > (await roomFor(db, take))) throw tooLong();
  const key = pieceKey(take, { start, end });
  await files.put(key, sound);
  const { meta } = await db
    .update(takes)
    .set({ bytes: sql`max(${takes.bytes}, ${end})`, arrivals: sql`${takes.arrivals} + 1`, dueAt: later(now(), DAY) })
    .where(isTake(take));
  if (meta.changes > 0) return;
  // She threw the take away while this piece was on its way.
  await files.delete(key);
  throw notFound('Take');
}

export async function discardTake({ db, files }: Services, take: Take): Promise<void> {
  // Files first, so that she can ask again if R2 fails, and last, for a piece that landed in between.
  await deleteFiles(files, takeFolder(take));
  await db.delete(takes).where(isTake(take));
  await deleteFiles(files, takeFolder(take));
}
