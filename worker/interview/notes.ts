import { and, asc, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { QuestionOrigin } from '../../schema/answers';
import type { StageId } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import type { interviews } from '../../schema/tables/interview';
import { questions } from '../../schema/tables/questions';
import type { AnswerRow } from '../answers/answers';
import { selectTallies, type Tally } from '../answers/tallies';
import { type Database, type Reading, read, reading } from '../platform/database';
import { NEUTRAL_QUESTION } from '../questions/follow-ups';
import type { QuestionRow } from '../questions/questions';
import { selectAvoided } from './avoided/topics';
import { type FamilyNotes, selectDrafted, selectWaiting } from './family-first';
import { selectInterview, selectMentions, selectUnheard } from './memory';
import type { Remembered } from './situation';

/** What is read before each question. No part of it grows with the number of stages she has told. */
export interface Notes extends FamilyNotes {
  tallies: Tally[];
  interview: typeof interviews.$inferSelect | undefined;
  /** The interview's questions in this stage, less any unanswered whose source is gone or private. */
  asked: QuestionRow[];
  /** Oldest first. */
  told: { questionId: string; origin: QuestionOrigin; completedAt: Date | null }[];
  /** Newest first. */
  latest: Pick<AnswerRow, 'id' | 'visibility' | 'questionText' | 'text'>[];
  unheard: Pick<AnswerRow, 'id' | 'stageId' | 'revision' | 'updatedAt' | 'text'>[];
  looseEnds: Remembered[];
  needingCare: Remembered[];
}

/** For a row of `questions`: every answer that it was drawn from is still there, and none is private. */
export const sourcesStand = sql`not exists (select 1 from json_each(questions.sources) drawn
  where not exists (select 1 from answers source where source.id = drawn.value and source.visibility != 'private'))`;

const stillStands = sql`(questions.origin = 'bank' or questions.origin = 'follow-up' and (
  exists (select 1 from answers own
    where own.author_id = questions.author_id and own.question_id = questions.id and own.completed_at is not null)
  or questions.text != ${NEUTRAL_QUESTION} and ${sourcesStand}))`;

function selectNotes(db: Database, authorId: string, stageId: StageId) {
  const toldInStage = and(eq(answers.authorId, authorId), eq(answers.stageId, stageId), isNotNull(answers.completedAt));
  const { id, questionId, origin, visibility, questionText, text, completedAt } = answers;
  return [
    selectTallies(db, authorId),
    selectInterview(db, authorId),
    db
      .select()
      .from(questions)
      .where(and(eq(questions.authorId, authorId), eq(questions.stageId, stageId), stillStands)),
    db.select({ questionId, origin, completedAt }).from(answers).where(toldInStage).orderBy(asc(completedAt)),
    db
      .select({ id, visibility, questionText, text })
      .from(answers)
      .where(toldInStage)
      .orderBy(desc(completedAt))
      .limit(2),
    selectUnheard(db, authorId),
    selectMentions(db, authorId, 'plain'),
    selectMentions(db, authorId, 'tender'),
    selectMentions(db, authorId, 'painful'),
    selectAvoided(db, authorId),
    selectWaiting(db, authorId),
    selectDrafted(db, authorId, stageId),
  ] as const;
}

export function notesOn(db: Database, authorId: string, stageId: StageId): Reading<Notes> {
  return reading(selectNotes(db, authorId, stageId), (results) => {
    const [tallies, [interview], asked, told, latest, unheard, looseEnds, tender, painful, avoided, waiting, drafted] =
      results;
    const needingCare = [...tender, ...painful];
    return { tallies, interview, asked, told, latest, unheard, looseEnds, needingCare, avoided, waiting, drafted };
  });
}

export function readNotes(db: Database, authorId: string, stageId: StageId): Promise<Notes> {
  return read(db, notesOn(db, authorId, stageId));
}
