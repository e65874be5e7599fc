/** On her own clock. A scheduled call begins on the hour, and is over by the last. */
export const CALLING_HOURS = { first: 8, last: 21 };
export const MISSED_BEFORE_PAUSE = 3;
export const LONGEST_CALL_MINUTES = 30;
export const PIN_DIGITS = 4;

/** After the greeting, at which 1 begins. `#` ends an answer, as `next` does. */
export const KEYS = { repeat: '1', next: '2', finish: '3', stop: '9' } as const;

/** `open` until it has ended. `missed` is one that was picked up, perhaps by a machine, where nobody pressed 1. */
export const CALL_OUTCOMES = [
  'open',
  'talked',
  'missed',
  'busy',
  'no-answer',
  'failed',
  'stopped',
  'unknown-caller',
] as const;
export type CallOutcome = (typeof CALL_OUTCOMES)[number];

export interface Call {
  id: string;
  /** False if she rang us. */
  dialled: boolean;
  outcome: CallOutcome;
  at: string;
  seconds: number;
}

/** Told by someone who rang from her number, and gave no PIN. */
export interface HeldAnswer {
  id: string;
  question: string;
  /** Empty until it is written down. */
  text: string;
  seconds: number;
  at: string;
}

export interface PhoneLine {
  /** As it is on her profile. */
  typed: string | null;
  /** As we would dial it. Null if there is none, or `fault` says what is wrong with it. */
  number: string | null;
  fault: string | null;
  /** 0 is Sunday. */
  days: number[];
  hour: number;
  timeZone: string;
  /** She has pressed 1 on a call to this number. */
  agreed: boolean;
  /** She has stopped all calls, and only she can start them again. */
  stopped: boolean;
  /** After three missed calls. Saving the days again goes on. */
  paused: boolean;
  hasPin: boolean;
  minutesLeft: number;
  /** The latest first. */
  calls: Call[];
  held: HeldAnswer[];
}

export interface ListedCall extends Call {
  authorEmail: string | null;
  /** Twilio's id. */
  sid: string | null;
  /** In dollars, at list price unless `billed`. */
  cost: number;
  billed: boolean;
  /** Why it could not be placed, or a recording of it fetched or deleted. */
  failure: string | null;
}

export interface CallReport {
  /** This month's. */
  minutes: number;
  allowance: number;
  cost: number;
  calls: ListedCall[];
}
