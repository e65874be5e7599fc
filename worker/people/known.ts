import { and, asc, eq, sql } from 'drizzle-orm';
import type { Learned, LifeFact } from '../../schema/life';
import { answers } from '../../schema/tables/answers';
import { lifeEntries, lifeFacts } from '../../schema/tables/people';
import type { AnswerRow } from '../answers/answers';
import type { Hearing } from '../language/hearing';
import { type Database, type Reading, reading, type Statement } from '../platform/database';
import { replaceRows } from '../platform/rows';
import { sketchTopicOf } from '../questions/sketch';
import type { Known } from './life';

/** All of a life's facts share one row. */
const FACTS_PER_ANSWER = 20;

export function knownOf(db: Database, authorId: string): Reading<Known> {
  const queries = [
    db.select({ facts: lifeFacts.facts }).from(lifeFacts).where(eq(lifeFacts.authorId, authorId)),
    db
      .select({ id: lifeEntries.id, entry: lifeEntries.entry })
      .from(lifeEntries)
      .where(eq(lifeEntries.authorId, authorId))
      .orderBy(asc(lifeEntries.id)),
    db
      .select({ id: answers.id })
      .from(answers)
      .where(and(eq(answers.authorId, authorId), sql`${answers.visibility} = 'private'`)),
  ] as const;
  return reading(queries, ([[row], entries, hidden]) => ({
    learned: row?.facts ?? {},
    entries,
    hidden: new Set(hidden.map(({ id }) => id)),
  }));
}

export function learnedFrom(
  { revision, questionId, happened }: Pick<AnswerRow, 'revision' | 'questionId' | 'happened'>,
  { facts, rich }: Pick<Hearing, 'facts' | 'rich'>,
): Learned {
  const story: LifeFact[] = rich && !sketchTopicOf(questionId) ? [{ kind: 'story', when: happened }] : [];
  return { revision, facts: [...story, ...facts].slice(0, FACTS_PER_ANSWER) };
}

/** Nothing is kept of an answer that was deleted meanwhile. */
export function keepFacts(db: Database, authorId: string, learned: Known['learned']): Statement[] {
  if (Object.keys(learned).length === 0) return [];
  const standing = sql`select ${authorId}, json_group_object(told.key, json(told.value))
    from json_each(${JSON.stringify(learned)}) told cross join ${answers} on ${answers.id} = told.key where true`;
  const facts = sql`json_patch(${lifeFacts.facts}, excluded.facts)`;
  return [db.insert(lifeFacts).select(standing).onConflictDoUpdate({ target: lifeFacts.authorId, set: { facts } })];
}

export function forgetFacts(db: Database, authorId: string, answerIds: string[]): Statement {
  const gone = Object.fromEntries(answerIds.map((id) => [id, null]));
  const facts = sql`json_patch(${lifeFacts.facts}, ${JSON.stringify(gone)})`;
  return db.update(lifeFacts).set({ facts }).where(eq(lifeFacts.authorId, authorId));
}

export function respellEntries(db: Database, authorId: string, old: Known, corrected: Known): Statement[] {
  return replaceRows(db, lifeEntries, authorId, old.entries, corrected.entries);
}
