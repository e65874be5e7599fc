import { m } from '#messages';
import { NEUTRAL_QUESTION, OWN_STORY } from './answers';
import { BROUGHT_STORY } from './bring';

const SHOWN = new Map<string, () => string>([
  [OWN_STORY, m.stored_question_own_story],
  [BROUGHT_STORY, m.stored_question_brought_story],
  [NEUTRAL_QUESTION, m.stored_question_neutral],
]);

/** An answer's question, for its reader. What stands in for one is stored in English, since the book knows it by that. */
export const shownQuestion = (stored: string): string => SHOWN.get(stored)?.() ?? stored;
