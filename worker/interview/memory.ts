import { and, asc, desc, eq, gt, inArray, ne, sql } from 'drizzle-orm';
import type { StageId } from '../../schema/stages';
import { answers, tallies } from '../../schema/tables/answers';
import { interviews, mentions } from '../../schema/tables/interview';
import { asHerself } from '../accounts/actor';
import { isComplete, visibleTo } from '../answers/answers';
import type { Mention } from '../language/hearing';
import type { Database, Statement } from '../platform/database';
import { insertRows } from '../platform/rows';
import type { Remembered } from './situation';

/** A backlog from the fixed list is read this many answers at a time. */
export const ANSWERS_HEARD_AT_ONCE = 10;
const MENTIONS_PER_ANSWER = 10;
const LOOSE_ENDS = 12;
const NEEDING_CARE = 40;

export interface HeardAnswer {
  id: string;
  stageId: StageId;
  revision: number;
  mentions: Mention[];
}

export function selectInterview(db: Database, authorId: string) {
  return db.select().from(interviews).where(eq(interviews.authorId, authorId));
}

/** Answers that are new or edited, oldest first. The tallies say which stages have changed, so the rest are not read. */
export function selectUnheard(db: Database, authorId: string) {
  const heardThrough = sql`coalesce((select ${interviews.heardThrough} from ${interviews} where ${eq(interviews.authorId, authorId)}), 0)`;
  const changedStages = db
    .select({ stageId: tallies.stageId })
    .from(tallies)
    .where(and(eq(tallies.authorId, authorId), gt(tallies.updatedAt, heardThrough)));
  const notHeardOnArrival = sql`not (${answers.origin} = 'brought' and ${answers.revision} = 1)`;
  const { id, stageId, questionId, visibility, revision, updatedAt, happened, text } = answers;
  return db
    .select({ id, stageId, questionId, visibility, revision, updatedAt, happened, text })
    .from(answers)
    .where(
      and(
        visibleTo(asHerself(authorId)),
        isComplete,
        inArray(stageId, changedStages),
        gt(updatedAt, heardThrough),
        notHeardOnArrival,
      ),
    )
    .orderBy(asc(updatedAt))
    .limit(ANSWERS_HEARD_AT_ONCE);
}

/** The weightiest in one tone, from answers that still stand as they were heard. */
export function selectMentions(db: Database, authorId: string, tone: Mention['tone']) {
  const { answerId, subject, label, relation, kind, weight } = mentions;
  return db
    .select({ answerId, subject, label, relation, kind, weight, tone: mentions.tone, stageId: answers.stageId })
    .from(mentions)
    .innerJoin(answers, and(eq(answers.id, answerId), eq(answers.revision, mentions.revision)))
    .where(and(eq(mentions.authorId, authorId), eq(mentions.tone, tone), ne(answers.visibility, 'private')))
    .orderBy(desc(weight))
    .limit(tone === 'plain' ? LOOSE_ENDS : NEEDING_CARE);
}

function worthKeeping(found: Mention[]): Mention[] {
  return found
    .toSorted((a, b) => Number(a.tone === 'plain') - Number(b.tone === 'plain'))
    .slice(0, MENTIONS_PER_ANSWER);
}

/** For many answers that have not been heard before, in a few statements. */
export function rememberAll(db: Database, authorId: string, heard: HeardAnswer[]): Statement[] {
  const rows = heard.flatMap(({ id: answerId, revision, mentions: found }) =>
    worthKeeping(found).map((mention) => ({ ...mention, answerId, revision })),
  );
  return insertRows(db, mentions, authorId, rows);
}

/** Replaces what was remembered of an answer. */
export function remember(
  db: Database,
  authorId: string,
  { id: answerId, revision, mentions: found }: HeardAnswer,
): Statement[] {
  return [
    db.delete(mentions).where(eq(mentions.answerId, answerId)),
    ...worthKeeping(found).map((mention) => db.insert(mentions).values({ ...mention, authorId, answerId, revision })),
  ];
}

export function forget(db: Database, { answerId, subject }: Remembered): Statement {
  return db.delete(mentions).where(and(eq(mentions.answerId, answerId), eq(mentions.subject, subject)));
}

/** Fails, and its batch with it, if another question has been put since `turn` was read. */
export function keepPlace(
  db: Database,
  authorId: string,
  turn: number,
  heardThrough: Date,
  marks: string[],
): Statement {
  return db
    .insert(interviews)
    .values({ authorId, turn: turn + 1, heardThrough, used: marks.map((mark) => `${mark} `).join('') })
    .onConflictDoUpdate({
      target: interviews.authorId,
      set: {
        turn: sql`case when ${interviews.turn} + 1 = excluded.turn then excluded.turn end`,
        heardThrough: sql`max(${interviews.heardThrough}, excluded.heard_through)`,
        used: sql`${interviews.used} || excluded.used`,
      },
    });
}
