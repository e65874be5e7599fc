/** A call on the practice exchange that is ringing or has been answered. */
export interface CallUnderWay {
  sid: string;
  to: string;
  /** Twilio's name for it. */
  status: string;
}

/** What a webhook answered. */
export interface Instructions {
  twiml: string;
}

/** Named as in Twilio's callbacks. */
export interface KeptRecording {
  RecordingSid: string;
  RecordingDuration: string;
}

export const PRACTICE_ENDINGS = ['completed', 'no-answer', 'busy'] as const;
export type PracticeEnding = (typeof PRACTICE_ENDINGS)[number];
