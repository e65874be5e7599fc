// A story that was brought in may answer a question of the bank, and its title says which.
import { and, eq } from 'drizzle-orm';
import type { Question } from '../../schema/answers';
import { tellingWords } from '../../schema/cuts';
import { STAGE_IDS } from '../../schema/stages';
import { questions } from '../../schema/tables/questions';
import type { Database, Statement } from '../platform/database';
import { insertRows } from '../platform/rows';
import { bankQuestions } from './bank/bank';
import { slugOf } from './bank/subjects';
import { toQuestionRow } from './questions';

/** As if skipped before she began, so it is asked only when nothing else is left. */
const LONG_AGO = new Date(0);
const SHARED_WORDS = 0.6;

const stemsOf = (text: string): Set<string> =>
  new Set([...tellingWords(text)].filter((word) => word !== 'like').map((word) => word.replace(/(?:ing|ed|s)$/, '')));

let bank: { question: Question; asks: Set<string>; names: Set<string> }[] | undefined;

/** The question that a title asks again or, like "My Wedding Day", names. */
export function questionTitled(title: string): Question | undefined {
  bank ??= STAGE_IDS.flatMap(bankQuestions).map((question) => ({
    question,
    asks: stemsOf(question.question),
    names: stemsOf(slugOf(question.id).replaceAll('-', ' ')),
  }));
  const stems = stemsOf(title);
  if (stems.size === 0) return undefined;
  const likeness = ({ asks, names }: NonNullable<typeof bank>[number]): number => {
    const isNamed = names.size > 0 && names.isSubsetOf(stems) && stems.size <= 2 * names.size - 1;
    return Math.max(isNamed ? SHARED_WORDS : 0, asks.intersection(stems).size / asks.union(stems).size);
  };
  const near = bank.filter(({ asks, names }) => !stems.isDisjointFrom(asks) || !stems.isDisjointFrom(names));
  const [best] = near.filter((one) => likeness(one) >= SHARED_WORDS).sort((a, b) => likeness(b) - likeness(a));
  return best?.question;
}

/** Sets aside the questions that these titles answer, and no others: one whose story has gone is asked again. */
export function setAsideTold(db: Database, authorId: string, titles: string[]): Statement[] {
  const told = [...new Set(titles.flatMap((title) => questionTitled(title) ?? []))];
  return [
    db.delete(questions).where(and(eq(questions.authorId, authorId), eq(questions.skippedAt, LONG_AGO))),
    ...insertRows(
      db,
      questions,
      authorId,
      told.map((question) => ({ ...toQuestionRow(authorId, question, LONG_AGO), skippedAt: LONG_AGO })),
    ),
  ];
}
