export interface Dialling {
  to: string;
  /** Asked for what to say, once someone picks up. */
  url: string;
  statusUrl: string;
  seconds: number;
}

export interface CallState {
  /** Twilio's name for it, such as `no-answer`. */
  status: string;
  seconds: number;
  price: number | null;
}

/** What we ask of the telephone company. */
export interface Exchange {
  /** Ours, in E.164. */
  number: string;
  /** The key that signs its webhooks. */
  token: string;
  /** Gives the call's sid. Not safe to repeat: Twilio has no idempotency key. */
  dial(call: Dialling): Promise<string>;
  look(callSid: string): Promise<CallState>;
  /** The sids of those that have sound, or will. Oldest first. */
  recordingsOf(callSid: string): Promise<string[]>;
  /** A 16-bit mono WAV. Null while it is not ready. */
  fetchRecording(sid: string): Promise<Uint8Array | null>;
  /** Safe to repeat. */
  deleteRecording(sid: string): Promise<void>;
}

/** It said no, so no call was made. Any other error leaves that open. */
export class ExchangeRefusal extends Error {}
