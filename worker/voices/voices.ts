import { and, asc, desc, eq, type SQL, sql } from 'drizzle-orm';
import { fullName } from '../../schema/accounts';
import type { GivenVoice, ReceivedVoice, SentVoice, VoiceState } from '../../schema/other-voices';
import { people } from '../../schema/tables/accounts';
import { answers } from '../../schema/tables/answers';
import { places } from '../../schema/tables/book-decisions';
import { voices } from '../../schema/tables/voices';
import { SOUND } from '../../schema/voice';
import { SIGHT } from '../answers/answers';
import type { Database } from '../platform/database';
import { bookFolder, deleteFiles } from '../platform/files';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { soundKey } from './sound';

export type VoiceRow = typeof voices.$inferSelect;

export const toHer = (authorId: string): SQL => eq(voices.authorId, authorId);
export const givenBy = (personId: string): SQL => eq(voices.personId, personId);

/** For a row of `voices`: it is on the author, or on a story that is neither private nor left out. */
export const isInSight: SQL = sql`(${voices.answerId} is null or exists (
  select 1 from ${answers} where ${answers.id} = ${voices.answerId} and ${SIGHT.steward}
  and not exists (select 1 from ${places} where ${places.id} = ${answers.id} and ${places.leftOut})))`;

export function selectVoices(db: Database, which: SQL | undefined) {
  return db.select().from(voices).where(which).orderBy(asc(voices.createdAt), sql`rowid`);
}

export async function requireVoice(db: Database, whose: SQL, id: string): Promise<VoiceRow> {
  const [row] = await selectVoices(db, and(whose, eq(voices.id, id)));
  if (!row) throw notFound('Recollection');
  return row;
}

function toSent({ id, name, text, answerId, bytes, state, createdAt }: VoiceRow): SentVoice {
  return { id, name, text, answerId, seconds: bytes / SOUND.bytesPerSecond, state, createdAt: createdAt.toISOString() };
}

export async function listReceived({ db }: Services, authorId: string): Promise<ReceivedVoice[]> {
  const rows = await db
    .select({ row: voices, question: answers.questionText, shown: sql`${isInSight}`.mapWith(Boolean) })
    .from(voices)
    .leftJoin(answers, eq(answers.id, voices.answerId))
    .where(toHer(authorId))
    .orderBy(desc(voices.createdAt));
  return rows.map(({ row, question, shown }) => ({ ...toSent(row), question, hidden: !shown }));
}

/** To every author, also one whose circle they are no longer in. */
export async function listGiven({ db }: Services, personId: string): Promise<GivenVoice[]> {
  const rows = await db
    .select({ row: voices, author: people })
    .from(voices)
    .innerJoin(people, eq(people.id, voices.authorId))
    .where(givenBy(personId))
    .orderBy(desc(voices.createdAt));
  return rows.map(({ row, author }) => ({ ...toSent(row), authorId: row.authorId, authorName: fullName(author) }));
}

export function countWaitingVoices({ db }: Services, authorId: string): Promise<number> {
  return db.$count(voices, and(toHer(authorId), eq(voices.state, 'waiting')));
}

export async function decideVoice({ db }: Services, authorId: string, id: string, state: VoiceState): Promise<void> {
  const changed = await db
    .update(voices)
    .set({ state })
    .where(and(toHer(authorId), eq(voices.id, id)))
    .returning({ id: voices.id });
  if (changed.length === 0) throw notFound('Recollection');
}

/** With its sound, and the typeset files that may quote it. */
export async function eraseVoice({ db, files }: Services, row: VoiceRow): Promise<void> {
  // Files first: if R2 fails, it is still listed and they can ask again.
  await Promise.all([files.delete(soundKey(row)), deleteFiles(files, bookFolder(row.authorId))]);
  await db.delete(voices).where(eq(voices.id, row.id));
}
