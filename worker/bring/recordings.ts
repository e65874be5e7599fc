// A recording comes as one take for each story, cut in the browser. Its phrases are cut and written down here.
import { and, asc, count, eq, inArray, isNotNull, lte } from 'drizzle-orm';
import { BROUGHT_STORY, broughtPrefix, UNPLACED } from '../../schema/bring';
import { stageToContinue } from '../../schema/progress';
import type { RecordedStory } from '../../schema/requests/bring';
import { answers } from '../../schema/tables/answers';
import { phrases, takes } from '../../schema/tables/recordings';
import type { Actor } from '../accounts/actor';
import { keepBrought } from '../answers/brought';
import { progressOf, selectTallies } from '../answers/tallies';
import { transcriberOf } from '../platform/ai/provider';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { handOverTake } from '../recordings/hand-over';
import { cutTakesOf } from '../recordings/kept-sound';
import { writeDownAll } from '../recordings/retries';
import { findTake, openTake, type Take } from '../recordings/takes';
import { broughtBy, type ImportRow, selectStory } from './imports';
import { requireKind, requireStory } from './stories';

/** As many as end within a request, even on a slow transcriber. */
const PHRASES_AT_ONCE = 2;

export const takePrefix = ({ id }: ImportRow): string => `${id}-`;
const takeId = (row: ImportRow, place: number): string => takePrefix(row) + place;

/** Safe to repeat. Says whether all of its sound has come already. */
export async function beginRecorded(
  services: Services,
  actor: Actor,
  row: ImportRow,
  place: number,
  { title, stageId }: RecordedStory,
): Promise<{ whole: boolean }> {
  const { db } = services;
  const { author } = actor;
  requireKind(row, 'recording');
  const [[earlier], tallies] = await db.batch([selectStory(db, row, place), selectTallies(db, author.id)]);
  const story = {
    questionId: broughtPrefix(row.id) + place + (stageId ? '' : UNPLACED),
    questionText: title || BROUGHT_STORY,
    questionOrder: place + 1,
    stageId: stageId ?? stageToContinue(progressOf(author, tallies))?.id ?? 'childhood',
    text: '',
    helperId: row.helperId,
    visibility: row.visibility,
  };
  if (!earlier) await keepBrought(services, author, [story], row.createdAt);
  const { questionId } = await requireStory(db, actor, row, place);
  await openTake(services, author, { id: takeId(row, place), questionId, startedAt: Number(row.createdAt) });
  return { whole: (await requireTake(services, actor, row, place)).handedOverBy === 'browser' };
}

export async function requireTake({ db }: Services, actor: Actor, row: ImportRow, place: number): Promise<Take> {
  const [take] = await Promise.all([
    findTake(db, row.authorId, takeId(row, place)),
    requireStory(db, actor, row, place),
  ]);
  if (!take) throw notFound('Take');
  return take;
}

export async function endRecorded(services: Services, { author }: Actor, take: Take): Promise<void> {
  await handOverTake(services, author, take, { shown: '', done: true, cut: false });
  if (transcriberOf(services.config)) await cutTakesOf(services, take.answerId);
}

/** Writes down the next few phrases while her page is open, and says how many are left. The cron does the rest. */
export async function writeDownSome(services: Services, row: ImportRow): Promise<{ waiting: number; due: boolean }> {
  const { db, now } = services;
  const itsTakes = db
    .select({ id: takes.id })
    .from(takes)
    .innerJoin(answers, eq(answers.id, takes.answerId))
    .where(broughtBy(row.authorId, row.id));
  const unwritten = and(
    eq(phrases.authorId, row.authorId),
    inArray(phrases.takeId, itsTakes),
    isNotNull(phrases.dueAt),
  );
  const due = await db
    .select()
    .from(phrases)
    .where(and(unwritten, lte(phrases.dueAt, now())))
    .orderBy(asc(phrases.dueAt), asc(phrases.start))
    .limit(PHRASES_AT_ONCE);
  await writeDownAll(services, due);
  const left = await db.select({ waiting: count() }).from(phrases).where(unwritten).get();
  return { waiting: left?.waiting ?? 0, due: due.length > 0 };
}
