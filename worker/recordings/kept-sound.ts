// A recording that was brought in, or made while the site had no transcriber, has no phrases. They are cut from its sound.
import { and, eq, exists, gt, isNull, not, notExists, type SQL, sql } from 'drizzle-orm';
import { answers } from '../../schema/tables/answers';
import { phrases, takes } from '../../schema/tables/recordings';
import { SOUND } from '../../schema/voice';
import { transcriberOf } from '../platform/ai/provider';
import { commit, type Database, type Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { loudnessOfFrames } from './mp3';
import { readSound, type Span } from './pieces';
import { isTake, type Take } from './takes';

const FRAME_MS = (1000 * SOUND.frameBytes) / SOUND.bytesPerSecond;
// Lengths, in frames.
const SHORTEST = Math.round(15_000 / FRAME_MS);
const LONGEST = Math.round(28_000 / FRAME_MS);
const HALF_A_BREATH = Math.round(200 / FRAME_MS);

const TAKES_LOOKED_AT = 500;
const uncut = and(eq(takes.cut, false), isNull(takes.dueAt));

/** Times in milliseconds. Each cut is at the quietest moment that leaves a phrase short enough for Whisper. */
export function cutAtPauses(loudness: number[]): Span[] {
  const around = (at: number): number =>
    loudness.slice(at - HALF_A_BREATH, at + HALF_A_BREATH).reduce((sum, one) => sum + one, 0);
  const spans: Span[] = [];
  for (let start = 0, end = 0; start < loudness.length; start = end) {
    end = loudness.length;
    if (end - start > LONGEST) {
      end = start + SHORTEST;
      for (let at = end; at <= start + LONGEST - HALF_A_BREATH; at++) if (around(at) < around(end)) end = at;
    }
    spans.push({ start: start * FRAME_MS, end: end * FRAME_MS });
  }
  return spans;
}

/** The MP3 of a take between two times. */
export async function soundBetween(files: R2Bucket, take: Take, { start, end }: Span): Promise<Uint8Array> {
  const byteAt = (ms: number): number => Math.round(ms / FRAME_MS) * SOUND.frameBytes;
  return Buffer.concat(await Array.fromAsync(readSound(files, take, { start: byteAt(start), end: byteAt(end) })));
}

/** Once an answer has words, from dictation or a helper's typing, its sound would only tell the story twice. */
function wantsWords(db: Database): SQL {
  const wordless = and(eq(answers.id, takes.answerId), sql`trim(${answers.text}) = ''`);
  const hers = and(eq(phrases.authorId, takes.authorId), eq(phrases.takeId, takes.id));
  return sql`${and(
    gt(takes.bytes, 0),
    eq(takes.shown, ''),
    exists(db.select({ id: answers.id }).from(answers).where(wordless)),
    notExists(db.select({ start: phrases.start }).from(phrases).where(hers)),
  )}`;
}

/** Cuts one answer's takes a run. */
export async function cutKeptSound(services: Services): Promise<void> {
  const { db, config } = services;
  if (!transcriberOf(config)) return;
  const some = db.select({ row: sql`rowid` }).from(takes).where(uncut).limit(TAKES_LOOKED_AT);
  const [, [first]] = await db.batch([
    db
      .update(takes)
      .set({ cut: true })
      .where(and(sql`rowid in ${some}`, not(wantsWords(db)))),
    db
      .select()
      .from(takes)
      .where(and(uncut, wantsWords(db)))
      .limit(1),
  ]);
  if (first) await cutTakesOf(services, first.answerId);
}

/** Makes a take's phrases, due now. */
export async function phraseStatements({ db, files, now }: Services, take: Take): Promise<Statement[]> {
  const loudness = await loudnessOfFrames(readSound(files, take, { start: 0, end: take.bytes }));
  return [
    ...cutAtPauses(loudness).map((span) =>
      db
        .insert(phrases)
        .values({ authorId: take.authorId, takeId: take.id, ...span, dueAt: now() })
        .onConflictDoNothing(),
    ),
    db.update(takes).set({ cut: true }).where(isTake(take)),
  ];
}

/** All together, or the first one's words would make the rest look unwanted. */
export async function cutTakesOf(services: Services, answerId: string): Promise<void> {
  const { db } = services;
  const statements: Statement[] = [];
  const ofAnswer = and(eq(takes.answerId, answerId), uncut, wantsWords(db));
  for (const take of await db.select().from(takes).where(ofAnswer))
    statements.push(...(await phraseStatements(services, take)));
  await commit(db, statements);
}
