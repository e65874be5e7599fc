import { MAX_RECORDING_SECONDS } from '../../../schema/limits';

export type Trouble = 'unsupported' | 'refused' | 'no-microphone' | 'offline' | 'stopped' | 'too-long';

export interface Recorder {
  phase: 'ready' | 'recording' | 'review';
  text: string;
  seconds: number;
  /** The text that the current take adds to. Null once late words from that take are no longer wanted. */
  beforeTake: string | null;
  /** False while the browser is still asking for the microphone. */
  listening: boolean;
  editing: boolean;
  /** True while she is being offered an earlier draft. */
  restored: boolean;
  trouble: Trouble | null;
}

export type RecorderEvent =
  | { type: 'record' | 'record-again' | 'listening' | 'tick' | 'stop' | 'type' | 'done-editing' | 'seal' | 'cancel' }
  /** Everything heard in this take so far. */
  | { type: 'heard'; text: string }
  | { type: 'edit'; text: string }
  | { type: 'restore'; text: string; seconds: number }
  | { type: 'trouble'; trouble: Trouble };

export const READY: Recorder = {
  phase: 'ready',
  text: '',
  seconds: 0,
  beforeTake: null,
  listening: false,
  editing: false,
  restored: false,
  trouble: null,
};

function startTake({ text, seconds }: Recorder): Recorder {
  return { ...READY, phase: 'recording', text, seconds, beforeTake: text };
}

function endTake(state: Recorder): Recorder {
  return { ...state, phase: 'review', listening: false };
}

/** An event that makes no sense in the current phase changes nothing, so a stray tap or a late result is harmless. */
export function step(state: Recorder, event: RecorderEvent): Recorder {
  const recording = state.phase === 'recording';
  switch (event.type) {
    case 'record':
      return recording ? state : startTake(state);
    case 'record-again':
      return state.phase === 'review' ? startTake(READY) : state;
    case 'listening':
      return recording ? { ...state, listening: true } : state;
    case 'tick': {
      if (!state.listening) return state;
      const later = { ...state, seconds: state.seconds + 1 };
      return later.seconds % MAX_RECORDING_SECONDS === 0 ? { ...endTake(later), trouble: 'too-long' } : later;
    }
    case 'heard':
      // Her last words arrive just after Stop, so they are taken in review too.
      if (state.beforeTake === null || event.text === '') return state;
      return { ...state, text: [state.beforeTake.trimEnd(), event.text].filter(Boolean).join('\n\n') };
    case 'stop':
      return recording ? endTake(state) : state;
    case 'trouble':
      return recording ? { ...endTake(state), trouble: event.trouble, editing: state.text === '' } : state;
    case 'type':
      return recording ? state : { ...state, phase: 'review', editing: true, restored: false };
    case 'edit':
      return state.phase === 'review' ? { ...state, text: event.text, beforeTake: null, restored: false } : state;
    case 'done-editing':
      return { ...state, editing: false };
    case 'seal':
      return recording ? state : { ...state, beforeTake: null };
    case 'restore': {
      if (state.text !== '' || event.text === '') return state;
      const words = { text: event.text, seconds: event.seconds };
      if (recording) return { ...state, ...words, beforeTake: event.text };
      return { ...state, ...words, phase: 'review', beforeTake: null, restored: true };
    }
    case 'cancel':
      return READY;
  }
}
