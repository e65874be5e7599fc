// Her next question, when anyone may have picked up and her last answer has no words yet.

import type { Author } from '../../schema/accounts';
import { isStaying, NEUTRAL_QUESTION, type Question } from '../../schema/answers';
import { stageToContinue } from '../../schema/progress';
import type { StageId } from '../../schema/stages';
import type { Viewer } from '../accounts/actor';
import { progressOf, selectTallies } from '../answers/tallies';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { findBankQuestion } from '../questions/bank/bank';
import { isLight } from '../questions/bank/subjects';
import { continuesStory } from '../questions/follow-ups';
import { toQuestion } from '../questions/questions';
import { familyFirst } from './family-first';
import { justToldIn } from './just-told';
import { nextQuestion } from './next-question';
import { type Notes, readNotes } from './notes';
import { fitToShow, fromBank } from './overheard';

export interface Pending {
  /** Questions not to be put: asked in this call, or answered and not yet written down. */
  taken: string[];
  /** Those that she has lately answered with words that we do not have yet, and that may be grave. */
  unread: string[];
}

interface PhoneTurn extends Pending {
  skipped?: string;
  /** False if she rang us, from a number that could be forged. */
  dialled: boolean;
}

/** A call that we made may quote what her family can read. Any other quotes nothing. */
const listenerOf = ({ id }: Author, dialled: boolean): Viewer | null =>
  dialled ? { authorId: id, role: 'member' } : null;

export async function stillFitToSay({ db }: Services, author: Author, id: string, dialled: boolean): Promise<Question> {
  const neutral = {
    id,
    question: NEUTRAL_QUESTION,
    prompt: '',
    order: 0,
    questionStageId: 'childhood',
    origin: 'follow-up',
    theme: null,
  } as const;
  const question: Question = (await fitToShow(db, author.id, listenerOf(author, dialled), id)) ?? neutral;
  // An acknowledgement says something of her last story, which may not be one that is shared.
  const mayAcknowledge = dialled && question.sensitiveAnswerId !== undefined;
  return mayAcknowledge ? question : { ...(findBankQuestion(id) ?? question), acknowledgement: undefined };
}

/** A caller who may not be her does not move her interview on. A failing model must not end the call. */
async function fromInterviewer(
  services: Services,
  author: Author,
  notes: Notes,
  stageId: StageId,
  { dialled, skipped }: PhoneTurn,
) {
  if (!dialled) return undefined;
  const skip = notes.asked.some(({ id, skippedAt }) => id === skipped && !skippedAt);
  const next = await nextQuestion(
    services,
    { author, stageId, skip, questionId: skipped },
    { ...notes, waiting: [] },
  ).catch((error: unknown) => logFailure('phone_question_failed', error, { authorId: author.id }));
  return next && (await fitToShow(services.db, author.id, listenerOf(author, dialled), next.id));
}

/** Her family's question, then the interviewer's, then one from the bank. Null if every stage is full. */
export async function questionByPhone(services: Services, author: Author, turn: PhoneTurn): Promise<Question | null> {
  const { db } = services;
  const stages = progressOf(author, await selectTallies(db, author.id));
  const stage = stageToContinue(stages);
  const notes = await readNotes(db, author.id, stage?.id ?? 'childhood');
  const isFree = (id: string): boolean => !turn.taken.includes(id) && !notes.drafted.some((draft) => draft.id === id);
  const isGrave = justToldIn(notes, author.language, services.now())?.gravity !== undefined;
  const subdued = turn.unread.length > 0 || isGrave;
  const suits = (question: Question): boolean => isFree(question.id) && !(subdued && isLight(question));

  // One about a photo waits for her screen.
  const waiting = notes.waiting.filter(({ row, photoId }) => !photoId && suits(toQuestion(row)));
  const familys = familyFirst({ ...notes, waiting });
  if ((familys && !isGrave) || !stage) return familys ?? null;
  let usual = await fromInterviewer(services, author, notes, stage.id, turn);
  // "Tell me more about that" would be taken for the story that she has told since.
  if (usual && continuesStory(usual.id) && turn.unread.some((id) => id !== notes.newest?.questionId)) {
    const passing = { ...turn, skipped: usual.id };
    usual = await fromInterviewer(services, author, await readNotes(db, author.id, stage.id), stage.id, passing);
  }
  // Her family's question waits only while the interviewer stays with her.
  if (usual && suits(usual) && (!familys || isStaying(usual.id))) return usual;
  if (familys) return familys;

  const banks = (from: Notes, stageId: StageId) => fromBank(services, author, from, stageId, suits, subdued);
  let question = banks(notes, stage.id);
  const others = stages.filter(({ id, disabled }) => id !== stage.id && !disabled);
  for (const { id } of others.filter((one) => stageToContinue([one])))
    question ??= banks(await readNotes(db, author.id, id), id);
  return question ?? null;
}
