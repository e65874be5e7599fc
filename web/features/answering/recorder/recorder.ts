import { MAX_RECORDING_SECONDS } from '../../../../schema/limits';
import { GAP_MARK } from '../../../../schema/transcript';
import { awaitsWords, hear, newTake, type Prompted, showWords, type Take, type TakeEvent } from './take';

export type Trouble =
  | 'unsupported'
  | 'refused'
  | 'no-microphone'
  | 'interrupted'
  | 'no-words'
  | 'nothing-heard'
  | 'no-sound'
  | 'offline'
  | 'offline-no-sound'
  | 'too-long';

export interface Recorder {
  phase: 'ready' | 'recording' | 'paused' | 'review';
  text: string;
  seconds: number;
  /** While recording, the last one is being made. */
  takes: Take[];
  /** False while the browser is still asking for the microphone. */
  listening: boolean;
  silent: boolean;
  editing: boolean;
  /** While she types, words that arrive wait, or they would move the text under her fingers. */
  typing: boolean;
  /** True while she is being offered an earlier draft. */
  restored: boolean;
  /** She has pressed Done, and the answer is to be saved as soon as it can be. */
  finishing: boolean;
  trouble: Trouble | null;
}

export type RecorderEvent =
  | { type: 'record' | 'record-again'; takeId: string; language: string; prompted?: Prompted }
  | { type: 'listening' | 'tick' | 'pause' | 'stop' | 'type' | 'done-editing' | 'finish' | 'cancel' | 'drop-wordless' }
  | { type: 'silent'; silent: boolean }
  | { type: 'edit'; text: string }
  | { type: 'restore'; text: string; seconds: number }
  /** A warning leaves her talking. Trouble ends the take. */
  | { type: 'warning' | 'trouble'; trouble: Trouble }
  | TakeEvent;

export const READY: Recorder = {
  phase: 'ready',
  text: '',
  seconds: 0,
  takes: [],
  listening: false,
  silent: false,
  editing: false,
  typing: false,
  restored: false,
  finishing: false,
  trouble: null,
};

/** Our timer and the sound's own length can differ a little, and the server goes by the sound. */
const LAST_SECOND = MAX_RECORDING_SECONDS - 10;

const ENDED_BY_WORDS: Trouble[] = ['no-words', 'nothing-heard', 'offline', 'offline-no-sound'];

function withArrivedWords(state: Recorder): Recorder {
  return state.typing ? state : { ...state, ...showWords(state.text, state.takes) };
}

function hearTakes(state: Recorder, event: TakeEvent): Recorder {
  return withArrivedWords({ ...state, takes: state.takes.map((take) => hear(take, event)) });
}

function startTake(
  state: Recorder,
  { takeId, language, prompted }: Extract<RecorderEvent, { language: string }>,
): Recorder {
  if (state.seconds >= LAST_SECOND) return { ...state, trouble: 'too-long' };
  const { text, seconds, takes } = state;
  return withArrivedWords({
    ...READY,
    phase: 'recording',
    text,
    seconds,
    takes: [...takes, newTake(takeId, language, prompted)],
  });
}

function endTake(state: Recorder, phase: 'paused' | 'review', trouble = state.trouble): Recorder {
  // With no words to be had from her voice, the box is opened for her to type them.
  const editing = phase === 'review' && state.text === '' && trouble !== null && trouble !== 'interrupted';
  const stillTrue = trouble === 'offline' ? null : trouble === 'offline-no-sound' ? 'no-sound' : trouble;
  return { ...state, phase, trouble: stillTrue, editing, listening: false, silent: false };
}

/** An event that makes no sense in the current phase changes nothing, so a stray tap or a late result is harmless. */
export function step(state: Recorder, event: RecorderEvent): Recorder {
  const recording = state.phase === 'recording';
  const reviewing = state.phase === 'review';
  switch (event.type) {
    case 'record':
      return recording ? state : startTake(state, event);
    case 'record-again':
      return reviewing ? startTake(READY, event) : state;
    case 'listening':
      return recording ? { ...state, listening: true } : state;
    case 'silent':
      return recording ? { ...state, silent: event.silent } : state;
    case 'tick': {
      if (!state.listening) return state;
      const later = { ...state, seconds: state.seconds + 1 };
      return later.seconds >= LAST_SECOND ? endTake(later, 'review', 'too-long') : later;
    }
    case 'pause':
      return recording ? endTake(state, 'paused') : state;
    case 'stop':
      return recording || state.phase === 'paused' ? endTake(state, 'review') : state;
    case 'warning':
      return recording ? { ...state, trouble: event.trouble } : state;
    case 'trouble':
      return recording ? endTake(state, event.trouble === 'interrupted' ? 'paused' : 'review', event.trouble) : state;
    case 'type':
      return recording ? state : { ...state, phase: 'review', editing: true, restored: false, finishing: false };
    case 'edit':
      return reviewing
        ? { ...state, text: event.text, typing: state.editing, restored: false, finishing: false }
        : state;
    case 'done-editing':
      return withArrivedWords({ ...state, editing: false, typing: false });
    case 'finish':
      return reviewing ? withArrivedWords({ ...state, typing: false, finishing: true }) : state;
    case 'restore': {
      if (state.text !== '' || (event.text === '' && event.seconds === 0)) return state;
      const words = { text: event.text, seconds: Math.max(event.seconds, state.seconds) };
      return state.phase === 'ready' ? { ...state, ...words, phase: 'review', restored: true } : { ...state, ...words };
    }
    case 'drop-wordless':
      return recording || state.takes.at(-1)?.shown ? state : { ...state, takes: state.takes.slice(0, -1) };
    case 'cancel':
      return READY;
    case 'caption': {
      const mended = state.trouble !== null && ENDED_BY_WORDS.includes(state.trouble) && !event.text.endsWith(GAP_MARK);
      return hearTakes(mended ? { ...state, trouble: null } : state, event);
    }
    default:
      return hearTakes(state, event);
  }
}

/** False where the microphone went to dictation alone. */
export function keepsSound({ trouble }: Recorder): boolean {
  return trouble !== 'no-sound' && trouble !== 'offline-no-sound';
}

export function wordsAreComing({ takes }: Recorder): boolean {
  return takes.some((take) => !take.closed || awaitsWords(take));
}
