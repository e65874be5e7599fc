import { and, asc, desc, eq, isNotNull, ne, type SQL, sql } from 'drizzle-orm';
import type { QuestionOrigin } from '../../schema/answers';
import { NEUTRAL_QUESTION } from '../../schema/answers';
import type { StageId } from '../../schema/stages';
import { answers, tallies } from '../../schema/tables/answers';
import type { interviews } from '../../schema/tables/interview';
import { questions } from '../../schema/tables/questions';
import type { AnswerRow } from '../answers/answers';
import { selectTallies, type Tally } from '../answers/tallies';
import { knownOf } from '../people/known';
import type { Known } from '../people/life';
import { type Database, type Reading, read, reading, together } from '../platform/database';
import type { QuestionRow } from '../questions/questions';
import { underEveryName } from './avoided/people';
import { selectRuledOut } from './avoided/topics';
import { type FamilyNotes, selectDrafted, selectWaiting } from './family-first';
import { selectInterview, selectMentions, selectUnheard } from './memory';
import type { Remembered } from './situation';

export type Lately = Pick<AnswerRow, 'id' | 'questionId' | 'visibility' | 'questionText' | 'completedAt' | 'text'>;

/** What is read before each question. No part of it grows with the number of stages she has told. */
export interface Notes extends FamilyNotes {
  tallies: Tally[];
  interview: typeof interviews.$inferSelect | undefined;
  /** The interview's questions in this stage, less any unanswered whose source is gone or private. */
  asked: QuestionRow[];
  /** Oldest first. */
  told: { questionId: string; origin: QuestionOrigin; completedAt: Date | null }[];
  /** Newest first. */
  latest: Lately[];
  /** The last thing that she told, in whatever stage. */
  newest: Lately | undefined;
  unheard: Awaited<ReturnType<typeof selectUnheard>>;
  known: Known;
  looseEnds: Remembered[];
  needingCare: Remembered[];
}

/** For a row of `questions`: every answer that it was drawn from is still there, and none is private. */
export const sourcesStand = sql`not exists (select 1 from json_each(questions.sources) drawn
  where not exists (select 1 from answers source where source.id = drawn.value and source.visibility != 'private'))`;

const stillStands = sql`(questions.origin = 'bank' or questions.origin = 'follow-up' and (
  exists (select 1 from answers own
    where own.author_id = questions.author_id and own.question_id = questions.id and own.completed_at is not null)
  or questions.sensitive or questions.text != ${NEUTRAL_QUESTION} and ${sourcesStand}))`;

function selectNotes(db: Database, authorId: string, stageId: StageId) {
  // What was brought from a file is no turn of the conversation.
  const told = and(eq(answers.authorId, authorId), isNotNull(answers.completedAt), ne(answers.origin, 'brought'));
  const toldInStage = and(told, eq(answers.stageId, stageId));
  const { id, questionId, origin, visibility, questionText, text, completedAt } = answers;
  const lately = (which: SQL | undefined, count: number) =>
    db
      .select({ id, questionId, visibility, questionText, completedAt, text })
      .from(answers)
      .where(which)
      .orderBy(desc(completedAt))
      .limit(count);
  const lastTouched = db
    .select({ stageId: tallies.stageId })
    .from(tallies)
    .where(and(eq(tallies.authorId, authorId), ne(tallies.stageId, stageId)))
    .orderBy(desc(tallies.updatedAt))
    .limit(1);
  return [
    selectTallies(db, authorId),
    selectInterview(db, authorId),
    db
      .select()
      .from(questions)
      .where(and(eq(questions.authorId, authorId), eq(questions.stageId, stageId), stillStands)),
    db.select({ questionId, origin, completedAt }).from(answers).where(toldInStage).orderBy(asc(completedAt)),
    lately(toldInStage, 2),
    lately(and(told, eq(answers.stageId, lastTouched)), 1),
    selectUnheard(db, authorId),
    selectMentions(db, authorId, 'plain'),
    selectMentions(db, authorId, 'tender'),
    selectMentions(db, authorId, 'painful'),
    selectRuledOut(db, authorId),
    selectWaiting(db, authorId),
    selectDrafted(db, authorId, stageId),
  ] as const;
}

export function notesOn(db: Database, authorId: string, stageId: StageId): Reading<Notes> {
  const { queries, interpret } = together(
    reading(selectNotes(db, authorId, stageId), (rows) => rows),
    knownOf(db, authorId),
  );
  return reading(queries, (results) => {
    const [[tallies, [interview], asked, told, latest, elsewhere, unheard, ...rest], known] = interpret([...results]);
    const [looseEnds, tender, painful, ruledOut, waiting, drafted] = rest;
    const [newest] = [...latest, ...elsewhere].sort((a, b) => Number(b.completedAt) - Number(a.completedAt));
    const heard = { latest, newest, unheard, known, looseEnds, needingCare: [...tender, ...painful] };
    return { tallies, interview, asked, told, ...heard, avoided: underEveryName(ruledOut, known), waiting, drafted };
  });
}

export function readNotes(db: Database, authorId: string, stageId: StageId): Promise<Notes> {
  return read(db, notesOn(db, authorId, stageId));
}
