import type { Question } from './answers';

/** One question on the path for when time is short. */
export interface ShortStep {
  question: Question;
  answered: boolean;
}
