// Her next question, when it is read out from a helper's phone.

import { and, desc, eq, getTableColumns, isNull, ne } from 'drizzle-orm';
import type { Question } from '../../schema/answers';
import { NEUTRAL_QUESTION } from '../../schema/answers';
import { may } from '../../schema/plans';
import type { TableTurn } from '../../schema/requests/family';
import type { StageId } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import { type Actor, helperIdOf } from '../accounts/actor';
import type { AnswerRow } from '../answers/answers';
import { hasSound, saveAsHelper } from '../answers/helpers-writes';
import { sentStory } from '../answers/own-story';
import { hasRoom } from '../answers/tallies';
import type { Database } from '../platform/database';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { storeQuestion, toQuestionRow } from '../questions/questions';
import { worded } from '../questions/wording';
import { familyFirst } from './family-first';
import { nextListedQuestion } from './fixed-list';
import { nextQuestion } from './next-question';
import { type Notes, readNotes } from './notes';
import { fitToShow, fromBank } from './overheard';

type Draft = AnswerRow & { hasSound: boolean };

const isBegun = (draft: Draft): boolean => draft.characters > 0 || draft.hasSound;

/** Every draft of hers, the latest first. None of this is shown as it is. */
function readDrafts(db: Database, authorId: string): Promise<Draft[]> {
  return db
    .select({ ...getTableColumns(answers), hasSound })
    .from(answers)
    .where(and(eq(answers.authorId, authorId), isNull(answers.completedAt), ne(answers.origin, 'brought')))
    .orderBy(desc(answers.updatedAt));
}

async function resumed(db: Database, actor: Actor, draft: Draft): Promise<Question> {
  const asked = await fitToShow(db, actor.authorId, actor, draft.questionId);
  const title = asked === null ? NEUTRAL_QUESTION : draft.questionText;
  return asked ?? { ...sentStory(draft.stageId, title, ''), id: draft.questionId };
}

/** Apart from any story of her own that she has begun alone. */
async function ownStory({ db, now }: Services, authorId: string, stageId: StageId): Promise<Question> {
  const question = sentStory(stageId, undefined, newId());
  await storeQuestion(db, toQuestionRow(authorId, question, now()));
  return question;
}

/** The one that she would be asked herself. The interviewer moves on from one that was skipped at the table. */
async function usual(services: Services, { author }: Actor, notes: Notes, stageId: StageId, skipped?: string) {
  if (!may(author, 'interview')) return nextListedQuestion(services, author.id, stageId);
  const skip = notes.asked.some(({ id, skippedAt }) => id === skipped && !skippedAt);
  return nextQuestion(services, { author, stageId, skip, questionId: skipped }, notes);
}

/** What was left unfinished with this helper, then her family's question, then her usual one. Null once the stage is full. */
export async function questionAtTheTable(services: Services, actor: Actor, turn: TableTurn): Promise<Question | null> {
  const question = await chooseAtTheTable(services, actor, turn);
  return question && worded(question, actor.author.language);
}

async function chooseAtTheTable(services: Services, actor: Actor, turn: TableTurn): Promise<Question | null> {
  const { db } = services;
  const { stageId, passed, own } = turn;
  const [notes, drafts] = await Promise.all([readNotes(db, actor.authorId, stageId), readDrafts(db, actor.authorId)]);
  const room = hasRoom(notes.tallies, stageId);
  if (own && room) return ownStory(services, actor.authorId, stageId);

  const taken = drafts.filter((draft) => isBegun(draft) || draft.visibility === 'private');
  const left = taken.find(
    ({ helperId, visibility, questionId, stageId: itsStage }) =>
      helperId === helperIdOf(actor) &&
      visibility !== 'private' &&
      itsStage === stageId &&
      !passed.includes(questionId),
  );
  const photoOf = (id: string) => notes.waiting.find(({ row }) => row.id === id)?.photoId ?? undefined;
  if (left) return { ...(await resumed(db, actor, left)), photoId: photoOf(left.questionId) };

  const isTaken = (id?: string): boolean => taken.some(({ questionId }) => questionId === id);
  const isFree = (id: string): boolean => !passed.includes(id) && !isTaken(id);
  // A relative's question is only passed over here. It still waits for her.
  const waiting = notes.waiting.filter(({ row }) => isFree(row.id));
  const skipped = isTaken(passed.at(-1)) ? undefined : passed.at(-1);
  const next = room
    ? await usual(services, actor, { ...notes, waiting, drafted: [] }, stageId, skipped)
    : familyFirst({ ...notes, waiting });
  const shown = next && isFree(next.id) && (await fitToShow(db, actor.authorId, actor, next.id));
  if (shown) {
    // Its photo is on an empty draft, which the helper sees only once it is theirs.
    if (next.photoId) await saveAsHelper(services, actor, { questionId: next.id }, { status: 'recording' });
    return { ...shown, acknowledgement: next.acknowledgement, photoId: next.photoId };
  }
  if (!room) return null;
  return (
    fromBank(services, actor.author, notes, stageId, ({ id }) => isFree(id)) ??
    ownStory(services, actor.authorId, stageId)
  );
}
