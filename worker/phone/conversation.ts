// The interview. Each address names its turn, so a webhook that comes twice is answered the same way twice.

import { m } from '#messages';
import { baseLocale, getLocale } from '#messages/runtime';
import type { Author } from '../../schema/accounts';
import { KEYS } from '../../schema/phone';
import { spokenText } from '../../schema/talk';
import { questionByPhone, stillFitToSay } from '../interview/by-phone';
import { commit } from '../platform/database';
import { inLocale } from '../platform/locale';
import type { Services } from '../platform/services';
import { translationFor, worded } from '../questions/wording';
import { type CallRow, changeCall } from './calls';
import { stopCalls } from './lines';
import { openTurn, pendingIn, type Turn, turnOf } from './turns';
import { gather, goodbye, hookUrl, record, SILENCE_SECONDS, say, type Verb } from './twiml';

export interface OnTheLine {
  services: Services;
  call: CallRow;
  author: Author;
}

/** What Twilio says of a turn: the key that ended it, and whether it has a recording. */
export interface Heard {
  digits: string;
  recorded: boolean;
  seconds: number;
  /** How many questions in a row have had no answer. */
  quiet: number;
}

/** A recording must fit in a Worker's memory. When it is full, she is asked whether there is more. */
const LONGEST_TURN_SECONDS = 10 * 60;
/** Kept back from the call's limit, so that she is told goodbye and not cut off. */
const GOODBYE_SECONDS = 45;
const SHORTEST_TURN_SECONDS = 45;
/** The silence that ended it, and time for "No, that's all". */
const BRIEF_SECONDS = SILENCE_SECONDS + 3;
const MOST_UNANSWERED = 3;

const thanks = (): Verb => goodbye(m.conversation_thank_you_that());

function secondsLeft({ services, call }: OnTheLine): number {
  return Math.floor(60 * call.minutes - (Number(services.now()) - Number(call.createdAt)) / 1000) - GOODBYE_SECONDS;
}

const outOfTime = (onTheLine: OnTheLine): Verb | undefined =>
  secondsLeft(onTheLine) < SHORTEST_TURN_SECONDS ? goodbye(m.conversation_our_time_is()) : undefined;

function listen(onTheLine: OnTheLine, turn: Turn, said: Verb, quiet: number): Verb {
  const { services, call } = onTheLine;
  const place = { call: call.id, turn: turn.number };
  const action = hookUrl(services, 'heard', { ...place, quiet });
  const seconds = Math.min(LONGEST_TURN_SECONDS, secondsLeft(onTheLine));
  return [gather(action, said, { seconds: 1 }), record(action, hookUrl(services, 'recording', place), seconds)];
}

export async function stop({ services, call, author }: OnTheLine): Promise<Verb> {
  await commit(services.db, [stopCalls(services, author.id), changeCall(services.db, call.id, { outcome: 'stopped' })]);
  return goodbye(m.conversation_we_will_not());
}

interface Asking {
  preface?: string[];
  quiet?: number;
  /** The question that she has passed over. */
  skipped?: string;
}

export async function askNext(
  onTheLine: OnTheLine,
  number: number,
  { preface = [], quiet = 0, skipped }: Asking,
): Promise<Verb> {
  const { services, call, author } = onTheLine;
  const late = outOfTime(onTheLine);
  if (late) return late;
  let turn = await turnOf(services.db, call.id, number);
  if (!turn) {
    const pending = await pendingIn(services, call);
    const chosen = await questionByPhone(services, author, { ...pending, skipped, dialled: call.dialled });
    if (!chosen) return goodbye(m.conversation_you_have_answered());
    const { id: questionId, questionStageId: stageId } = chosen;
    turn = await openTurn(services, call, { number, story: number, more: false, questionId, stageId });
  }
  return listen(onTheLine, turn, [say(...preface), await wordsOf(onTheLine, turn)], quiet);
}

/** Read afresh each time, since she may make its story private during the call. */
async function wordsOf({ services, call, author }: OnTheLine, turn: Turn): Promise<Verb> {
  const question = worded(await stillFitToSay(services, author, turn.questionId, call.dialled), getLocale());
  // Only who is asking. A second line gives a translated question's original, which this voice cannot read.
  const sender = question.origin === 'family' ? question.prompt.split('\n', 1) : [];
  const said = (): Verb => say(...sender, spokenText(question));
  // A language may have its messages before it has its questions.
  return question.origin === 'bank' && !translationFor(getLocale()) ? inLocale(baseLocale, said) : said();
}

/** Another turn at the same answer. */
async function goOn(onTheLine: OnTheLine, last: Turn, more: boolean, preface: string[], quiet: number): Promise<Verb> {
  const late = outOfTime(onTheLine);
  if (late) return late;
  const { story, questionId, stageId } = last;
  const turn = await openTurn(onTheLine.services, onTheLine.call, {
    number: last.number + 1,
    story,
    more,
    questionId,
    stageId,
  });
  return listen(onTheLine, turn, more ? say(...preface) : [say(...preface), await wordsOf(onTheLine, turn)], quiet);
}

export async function hear(
  onTheLine: OnTheLine,
  turn: Turn,
  { digits, recorded, seconds, quiet }: Heard,
): Promise<Verb> {
  const next = (asking: Asking = {}): Promise<Verb> => askNext(onTheLine, turn.number + 1, asking);
  const askForMore = (unanswered: number): Promise<Verb> =>
    goOn(onTheLine, turn, true, [m.conversation_is_there_more({ next: KEYS.next })], unanswered);
  switch (digits) {
    case 'hangup':
      return goodbye();
    case KEYS.stop:
      return stop(onTheLine);
    case KEYS.finish:
      return thanks();
    case KEYS.repeat:
      return goOn(onTheLine, turn, false, [], 0);
    case KEYS.next:
    case '#':
      return next(recorded || turn.story < turn.number ? {} : { skipped: turn.questionId });
    case '':
      break;
    default:
      // A cheek on the keys must not end her story.
      return recorded || turn.more ? askForMore(0) : goOn(onTheLine, turn, false, [], 0);
  }
  if (recorded && seconds > BRIEF_SECONDS) return askForMore(0);
  if (quiet >= MOST_UNANSWERED) return goodbye(m.conversation_i_cannot_hear());
  if (turn.more) return next({ quiet });
  if (recorded) return askForMore(quiet + 1);
  if (turn.story < turn.number) return next({ quiet: quiet + 1, preface: [m.conversation_let_us_try()] });
  return goOn(onTheLine, turn, false, [m.conversation_i_did_not()], quiet + 1);
}
