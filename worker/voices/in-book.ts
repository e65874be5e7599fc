// The recollections that her book holds, and their listening links.
import { and, asc, eq, gt, type SQL, sql } from 'drizzle-orm';
import type { OtherVoice } from '../../schema/other-voices';
import { listeningConsents as consents } from '../../schema/tables/book-listening';
import { voices } from '../../schema/tables/voices';
import { type Database, type Reading, reading, type Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { newToken } from '../platform/tokens';
import { isInSight, selectVoices, toHer, type VoiceRow } from './voices';

/** By the answer that they are on, and under null those on the author. */
export type PlacedVoices = Map<string | null, OtherVoice[]>;

const isInBook = and(eq(voices.state, 'accepted'), isInSight);
const plays: SQL = sql`(${gt(voices.bytes, 0)} and exists (select 1 from ${consents} where ${consents.authorId} = ${voices.authorId}))`;

export function voicesInBook({ db, config }: Services, authorId: string): Reading<PlacedVoices> {
  const { id, name, text, answerId, token } = voices;
  const query = db
    .select({ id, name, text, answerId, token, plays: sql`${plays}`.mapWith(Boolean).as('plays') })
    .from(voices)
    .where(and(toHer(authorId), isInBook))
    .orderBy(asc(voices.createdAt), sql`rowid`);
  return reading([query] as const, ([rows]) => {
    const toVoice = ({ id, name, text, token, plays }: (typeof rows)[number]): OtherVoice => ({
      id,
      name,
      text,
      ...(plays && config.SITE_URL && { listenUrl: `${config.SITE_URL}/listen?t=${token}` }),
    });
    return new Map([...Map.groupBy(rows, (row) => row.answerId)].map(([on, some]) => [on, some.map(toVoice)]));
  });
}

/** The recollection that a listening link plays, if it plays just now. */
export async function findSharedVoice(db: Database, token: string): Promise<VoiceRow | undefined> {
  const [row] = await selectVoices(db, and(eq(voices.token, token), isInBook, plays));
  return row;
}

/** Ends the links for good, by giving each recollection a new one. */
export async function endVoiceLinks(db: Database, authorId: string): Promise<Statement[]> {
  const hers = await db.select({ id: voices.id }).from(voices).where(toHer(authorId));
  const fresh = JSON.stringify(Object.fromEntries(hers.map(({ id }) => [id, newToken()])));
  const renewal = db
    .update(voices)
    .set({ token: sql`ifnull((select value from json_each(${fresh}) where key = voices.id), token)` })
    .where(toHer(authorId));
  return [renewal];
}
