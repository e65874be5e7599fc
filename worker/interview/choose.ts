import type { Question } from '../../schema/answers';
import { ANSWERS_PER_STAGE } from '../../schema/stages';
import type { Theme } from '../../schema/themes';
import type { Mention } from '../language/hearing';
import { BANK_LANGUAGE } from '../language/rules';
import { bankQuestions } from '../questions/bank/bank';
import { isLight } from '../questions/bank/subjects';
import { sketchTopicOf } from '../questions/sketch';
import { isAvoided } from './avoided/rules';
import { spareQuestion } from './avoided/spare-questions';
import { followRemark, followUp, inviteMore, type Listening, mayAsk, suitsStage, toneOf } from './follow-up';
import { gapQuestion, isMoot, sketchQuestion } from './gaps';
import type { Choice, Remembered, Situation } from './situation';
import { mustStay, stay, tellMore } from './staying';

const MOST_FOLLOW_UPS_IN_A_ROW = 3;
const BANK_QUESTIONS_BEFORE_LOOSE_END = 3;
const BANK_QUESTIONS_BEFORE_INVITATION = 4;

/** After a loss these would jar, press on the wound, or bring up the very person she has lost. */
const UNFIT_AFTER_LOSS = new Set<Theme | null>([
  'play',
  'celebrations',
  'love',
  'family',
  'friends',
  'hardship',
  'health',
]);

/** The built-in interviewer. The same situation always gives the same question, and there always is one. */
export function chooseQuestion(situation: Situation): Choice {
  const { rules, justSkipped, justTold, steer, newest } = situation;
  if (newest && (steer === 'more' || justTold?.aside === 'willing'))
    return tellMore(newest, situation, rules ?? BANK_LANGUAGE);
  if (!steer && mustStay(justTold)) return stay(justTold, situation, rules ?? BANK_LANGUAGE);
  const pressing = pressingQuestions(situation);
  const ownQuestion = rules && !justSkipped && pressing.length === 0 && ownQuestionFor({ ...situation, rules });
  if (ownQuestion) return ownQuestion;
  const question = bestOf([...pressing, ...freshQuestions(situation)], situation) ?? whenBankRunsOut(situation);
  return { question, subject: null, sources: [], marks: [] };
}

function ownQuestionFor(situation: Listening): Choice | undefined {
  const mayFollowUp = hasRoomForFollowUp(situation);
  const deeper = mayFollowUp ? goDeeper(situation) : undefined;
  if (deeper || isSomber(situation)) return deeper;
  const mayReturn = mayFollowUp && inARow(situation, 'bank') >= BANK_QUESTIONS_BEFORE_LOOSE_END;
  return sketchQuestion(situation) ?? (mayReturn ? (gapQuestion(situation) ?? pickUpLooseEnd(situation)) : undefined);
}

/** Three in five at most, so that the interview gets through a life. */
export function hasRoomForFollowUp({ answered }: Situation): boolean {
  return 5 * (answered.filter(({ origin }) => origin === 'follow-up').length + 1) <= 3 * (answered.length + 2);
}

/** The bank's questions that she has not answered, skipped or ruled out, and that apply to her. */
export function freshQuestions({ stageId, answered, skipped, avoided = [], bearings }: Situation): Question[] {
  const taken = new Set([...answered, ...skipped].map(({ id }) => id));
  return bankQuestions(stageId).filter(
    (one) => !taken.has(one.id) && !(bearings && isMoot(one, bearings)) && !isAvoided(one, avoided),
  );
}

export function onUncoveredThemes(situation: Situation): Question[] {
  const covered = new Set(situation.answered.map(({ theme }) => theme));
  return freshQuestions(situation).filter(({ theme }) => !covered.has(theme));
}

/** Those on uncovered themes, once these need the stage's remaining places. */
export function pressingQuestions(situation: Situation): Question[] {
  const uncovered = onUncoveredThemes(situation);
  const placesLeft = ANSWERS_PER_STAGE - situation.answered.length;
  // With a few places to spare, since a theme may have to wait for a better moment.
  return new Set(uncovered.map(({ theme }) => theme)).size + 3 >= placesLeft ? uncovered : [];
}

function whenBankRunsOut({ stageId, answered, skipped, justSkipped, avoided = [] }: Situation): Question {
  const waiting = justSkipped ? skipped.slice(0, -1) : skipped;
  const taken = [...answered, ...skipped].map(({ id }) => id);
  return (
    waiting.find((one) => one.origin === 'bank' && !isAvoided(one, avoided)) ??
    spareQuestion(stageId, answered.length + 1, taken, avoided)
  );
}

/** The question on the first of these that she has not ruled out. */
function askAbout(mentions: Remembered[], situation: Listening, returning: boolean): Choice | undefined {
  return mentions
    .map((mention) => ({ ...followUp(mention, situation, returning), subject: mention.label }))
    .find(({ question, subject }) => !isAvoided({ ...question, subject }, situation.avoided ?? []));
}

function inARow({ answered }: Situation, origin: Question['origin']): number {
  return answered.length - 1 - answered.findLastIndex((one) => one.origin !== origin);
}

export function isSomber({ recent, subdued }: Situation): boolean {
  return subdued || recent.some((answer) => answer?.somber);
}

/** She has just told us about whatever the question itself named. */
function wasTheQuestion({ subject, label }: Mention, questionText: string): boolean {
  const asked = ` ${questionText.toLowerCase().replace(/[^\p{L}-]+/gu, ' ')} `;
  return [subject, label].some((name) => asked.includes(` ${name.toLowerCase().replace(/^(?:your|the|a) /, '')} `));
}

function goDeeper(situation: Listening): Choice | undefined {
  const [last] = situation.recent;
  // What is grave has had its one gentle question, and a list of names is no story to go into.
  if (situation.subdued || last?.gravity || sketchTopicOf(situation.answered.at(-1)?.id ?? '')) return undefined;
  if (!last?.rich || inARow(situation, 'follow-up') >= MOST_FOLLOW_UPS_IN_A_ROW) return undefined;
  if (last.somber && inARow(situation, 'follow-up') > 0) return undefined;
  const mentions = last.mentions
    .filter((one) => mayAsk(one, situation) && !wasTheQuestion(one, last.questionText))
    .map((one) => ({ ...one, answerId: last.answerId, stageId: situation.stageId }));
  const onMention = askAbout(mentions, situation, false);
  if (onMention || isSomber(situation)) return onMention;
  // An invitation names nothing, so it is kept for a real story after a run of bank questions.
  const mayInvite = last.story && inARow(situation, 'bank') >= BANK_QUESTIONS_BEFORE_INVITATION;
  const choice = followRemark(last, situation) ?? (mayInvite ? inviteMore(last, situation) : undefined);
  return choice && !isAvoided(choice.question, situation.avoided ?? []) ? { ...choice, subject: null } : undefined;
}

function pickUpLooseEnd(situation: Listening): Choice | undefined {
  const lastAnswerId = situation.recent[0]?.answerId;
  const open = situation.looseEnds.filter(
    // A loss is never brought up out of the blue.
    (one) => one.answerId !== lastAnswerId && mayAsk(one, situation) && toneOf(one, situation.needingCare) === 'plain',
  );
  // Her answer will stand in this stage's chapter. People run through a whole life, but a place or an event belongs to its time.
  const ofThisTime = open.filter(({ stageId }) => stageId === situation.stageId);
  const lifelong = open.filter(
    ({ kind }) => !['topic', 'place', 'birthplace'].includes(kind) && suitsStage(kind, situation.stageId),
  );
  return askAbout([...ofThisTime, ...lifelong], situation, true);
}

/** The first that suits the moment. A wish that no question meets is dropped. */
export function bestOf(questions: Question[], situation: Situation): Question | undefined {
  const { justSkipped, skipped, answered, recent } = situation;
  const leaving = justSkipped ? skipped.at(-1) : recent[0]?.rich === false ? answered.at(-1) : undefined;
  const lighter = situation.steer === 'lighter';
  const somber = isSomber(situation) && !lighter;
  const wishes = [
    (one: Question) =>
      lighter ? isLight(one) && one.theme !== 'hardship' : !(somber || recent[0]?.troubled) || !isLight(one),
    (one: Question) => !somber || !UNFIT_AFTER_LOSS.has(one.theme),
    (one: Question) => one.theme !== leaving?.theme,
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), questions)[0];
}
