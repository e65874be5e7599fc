import type { StageId } from './stages';

export interface ListeningLink {
  answerId: string;
  questionText: string;
  /** Null once she has revoked it. */
  url: string | null;
  /** Why it neither plays nor is printed just now. */
  paused: 'left-out' | 'cut' | null;
}

export interface Listening {
  on: boolean;
  /** One for each recorded answer that is not private. Empty while listening is off. */
  links: ListeningLink[];
}

/** All that the holder of a link is told. Not the question, which may quote another, private, answer. */
export interface SharedRecording {
  /** The author's, or for a recollection the name that it is printed under. */
  firstName: string;
  /** Null for a relative's recollection. */
  stageId: StageId | null;
  seconds: number;
}
