import { and, eq, or, type SQL, sql } from 'drizzle-orm';
import { locales } from '#messages/runtime';
import type { Author } from '../../schema/accounts';
import { NEUTRAL_QUESTION } from '../../schema/answers';
import type { Paragraph } from '../../schema/book';
import { holdsCut, tellingWords } from '../../schema/cuts';
import { ageAt } from '../../schema/life';
import { type StageId, stageAtAge } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import { cuts } from '../../schema/tables/book-decisions';
import { questions } from '../../schema/tables/questions';
import { asHerself } from '../accounts/actor';
import { type AnswerRow, inOrderTold, isComplete, selectAnswers } from '../answers/answers';
import { knownOf } from '../people/known';
import { birthIn, type Known } from '../people/life';
import { type Database, type Reading, reading } from '../platform/database';
import { continuesStory } from '../questions/follow-ups';
import { translationFor } from '../questions/wording';

export type CutRow = Omit<typeof cuts.$inferSelect, 'authorId'>;

export interface Filed extends AnswerRow {
  /** Where it stands until she moves it: by when it happened, or else by the stage that it was told in. */
  chapter: StageId;
  /** The answer whose story it goes on with, if it replies to a follow-up on that. */
  continues?: string;
}

/** An answer as the book may use it. If its question quotes what she has hidden or cut, a neutral one stands in. */
export interface Told extends Filed {
  /** Set in that case: the words by which the real question would give her away. */
  secrets?: Set<string>;
}

export function withhold(answer: Filed, hidden: string[]): Told {
  const quoted = tellingWords(answer.questionText).intersection(tellingWords(hidden.join(' ')));
  return { ...answer, questionText: NEUTRAL_QUESTION, secrets: quoted.difference(tellingWords(answer.text)) };
}

/** The neutral question is stored in English, and read in its story's language. */
export function leadInAsRead(text: string, language: string): string {
  return (text === NEUTRAL_QUESTION && translationFor(language)?.neutral) || text;
}

/** The other way, for a lead-in that comes back from a reader or an order. */
export function leadInAsStored(text: string): string {
  return locales.some((tag) => translationFor(tag)?.neutral === text) ? NEUTRAL_QUESTION : text;
}

/** Whether a paragraph repeats, or was written from, a question that is now withheld. */
export function givesAway({ kind, text, writer }: Paragraph, { secrets }: Told): boolean {
  if (!secrets) return false;
  return kind === 'lead-in'
    ? leadInAsStored(text) !== NEUTRAL_QUESTION
    : writer === 'model' && !secrets.isDisjointFrom(tellingWords(text));
}

/** Whether all that some paragraphs quote is among these answers. */
export function mayShow(paragraphs: Paragraph[], told: Map<string, Told>): boolean {
  return paragraphs.every((paragraph) =>
    paragraph.sources.map((id) => told.get(id)).every((answer) => answer && !givesAway(paragraph, answer)),
  );
}

interface Telling {
  /** By id, in the order told. None is private. */
  told: Map<string, Told>;
  /** As they are stored, private ones too. */
  everyAnswer: Filed[];
  cuts: CutRow[];
  known: Known;
  birthYear: number | null;
}

/** Whom a book is read for. To her family, an answer that is for the book only is as good as private. */
export type Readers = 'book' | 'family';

/** Privacy is applied here, as the answers are read, so that taking it back restores everything. */
export function toldBy(
  db: Database,
  { id: authorId, dateOfBirth }: Author,
  which?: SQL,
  readers: Readers = 'book',
): Reading<Telling> {
  const life = knownOf(db, authorId);
  const queries = [
    selectAnswers(
      db,
      asHerself(authorId),
      and(isComplete, which && or(which, eq(answers.visibility, 'private'))),
    ).orderBy(...inOrderTold),
    db
      .select({ id: questions.id, sources: questions.sources })
      .from(questions)
      .where(and(eq(questions.authorId, authorId), sql`${questions.sources} != '[]'`)),
    db.select().from(cuts).where(eq(cuts.authorId, authorId)),
    ...life.queries,
  ] as const;
  return reading(queries, ([rows, followUps, made, ...rest]) => {
    const isKept = ({ visibility }: AnswerRow): boolean =>
      readers === 'family' ? visibility !== 'family' : visibility === 'private';
    const learned = life.interpret(rest);
    const known = { ...learned, hidden: learned.hidden.union(new Set(rows.filter(isKept).map(({ id }) => id))) };
    // Even from a private answer, or hiding that would move stories that are not about it.
    const birthYear = birthIn({ ...known, hidden: new Set() }, dateOfBirth).year;
    const drawnFrom = new Map(followUps.map(({ id, sources }) => [id, sources]));
    const everyAnswer = rows.map((row, at): Filed => {
      const sources = drawnFrom.get(row.questionId) ?? [];
      // A question that comes back to something older begins a story of its own.
      const continues = continuesStory(row.questionId) ? sources[0] : sources.find((id) => id === rows[at - 1]?.id);
      return { ...row, chapter: stageAtAge(ageAt(row.happened, birthYear) ?? -1) ?? row.stageId, continues };
    });
    const { kept = [], shared = [] } = Object.groupBy(everyAnswer, (one) => (isKept(one) ? 'kept' : 'shared'));
    const hidden = new Map(kept.map(({ id, text }) => [id, text]));
    const cutFrom = Map.groupBy(made, ({ answerId }) => answerId);
    const asTold = (answer: Filed): Told => {
      const quotes = (cut: CutRow): boolean =>
        holdsCut(answer.questionText, cut) || !tellingWords(cut.gone).isDisjointFrom(tellingWords(answer.questionText));
      const takenBack = (drawnFrom.get(answer.questionId) ?? []).flatMap(
        (id) => hidden.get(id) ?? (cutFrom.get(id) ?? []).filter(quotes).map(({ gone }) => gone),
      );
      return takenBack.length > 0 ? withhold(answer, takenBack) : answer;
    };
    return {
      told: new Map(shared.map((answer) => [answer.id, asTold(answer)])),
      everyAnswer,
      cuts: made,
      known,
      birthYear,
    };
  });
}
