// Does with our TwiML what Twilio's documents say that it does.
import type { Instructions } from '../../../schema/practice-phone';
import { wait } from '../answering/talk/voice';
import { answerCall, callBack, endCall, keepRecording } from './api';
import { HANGUP, type Handset } from './handset';

export interface Display {
  /** All that has been said since the last webhook. */
  said(sentences: string[]): void;
  /** Null when nothing is being recorded. */
  recording(seconds: number | null): void;
}

interface Line {
  sid: string;
  handset: Handset;
  display: Display;
  said: Set<string>;
}

export type Ending = 'completed' | 'busy';

/** Undefined goes on to the next verb. */
type Outcome = Instructions | Ending | undefined;

const textOf = (verb: Element, name: string): string => verb.getAttribute(name) ?? '';
const numberOf = (verb: Element, name: string, usual: number): number => Number(verb.getAttribute(name) ?? usual);

async function say({ handset, display, said }: Line, verb: Element): Promise<undefined> {
  const text = verb.textContent ?? '';
  display.said([...said.add(text)]);
  await handset.say(text, textOf(verb, 'language'));
}

async function gather(line: Line, verb: Element): Promise<Outcome> {
  const { sid, handset } = line;
  const timeUp = (): Promise<string> => wait(1000 * numberOf(verb, 'timeout', 5)).then(() => '');
  let isInterrupted = false;
  async function prompt(): Promise<string> {
    for (const saying of verb.children) if (!isInterrupted) await say(line, saying);
    return timeUp();
  }
  let key = await Promise.race([handset.nextKey(), prompt()]);
  isInterrupted = true;
  handset.hush();
  let digits = '';
  while (!['', '#', HANGUP].includes(key)) {
    digits += key;
    if (digits.length >= numberOf(verb, 'numDigits', Number.POSITIVE_INFINITY)) break;
    key = await Promise.race([handset.nextKey(), timeUp()]);
  }
  return digits && key !== HANGUP ? callBack(sid, textOf(verb, 'action'), { Digits: digits }) : undefined;
}

async function finishingKey(handset: Handset, keys: string): Promise<string> {
  const key = await handset.nextKey();
  return key === HANGUP || keys.includes(key) ? key : finishingKey(handset, keys);
}

async function record({ sid, handset, display }: Line, verb: Element): Promise<Outcome> {
  const finished = finishingKey(handset, verb.getAttribute('finishOnKey') ?? '1234567890*#');
  await handset.beep();
  const limits = { silence: numberOf(verb, 'timeout', 5), longest: numberOf(verb, 'maxLength', 3600), key: finished };
  const { wav, key, hasVoice } = await handset.record(limits, display.recording);
  display.recording(null);
  // An empty recording skips `action`.
  if (!hasVoice && !key) return undefined;
  const kept = await keepRecording(sid, wav);
  try {
    return await callBack(sid, textOf(verb, 'action'), { ...kept, Digits: key });
  } finally {
    await callBack(sid, textOf(verb, 'recordingStatusCallback'), { ...kept, RecordingStatus: 'completed' });
  }
}

const VERBS: Record<string, (line: Line, verb: Element) => Promise<Outcome>> = {
  Say: say,
  Gather: gather,
  Record: record,
  Redirect: ({ sid }, verb) => callBack(sid, verb.textContent ?? ''),
  Hangup: async () => 'completed',
  Reject: async () => 'busy',
};

async function follow(line: Line, { twiml }: Instructions): Promise<Ending> {
  const response = new DOMParser().parseFromString(twiml, 'text/xml').documentElement;
  line.said.clear();
  for (const verb of response.children) {
    if (line.handset.isDown) break;
    const perform = VERBS[verb.tagName];
    if (!perform) throw new Error(`The practice telephone does not know <${verb.tagName}>`);
    const outcome = await perform(line, verb);
    if (outcome) return typeof outcome === 'string' ? outcome : follow(line, outcome);
  }
  return 'completed';
}

/** From picking up to the status callback, which is sent whatever goes wrong. */
export async function takeCall(sid: string, handset: Handset, display: Display): Promise<Ending> {
  let ending: Ending = 'completed';
  const leave = (): void => void endCall(sid, ending);
  addEventListener('pagehide', leave);
  try {
    ending = await follow({ sid, handset, display, said: new Set() }, await answerCall(sid));
    return ending;
  } finally {
    removeEventListener('pagehide', leave);
    await endCall(sid, ending);
  }
}
