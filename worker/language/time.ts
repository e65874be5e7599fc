import { rulesFor } from './rules';
import { tokenize } from './tokens';

/** A date further in is as likely to be an aside ("he lived until 1990") as the story's own. */
const OPENING_CHARACTERS = 160;

/** When a story happened, if its opening says: a year, or her age. */
export function whenItHappened(text: string, language: string): number | undefined {
  const time = rulesFor(language).timeOf(tokenize(text.slice(0, OPENING_CHARACTERS)));
  return time && ('year' in time ? time.year : time.age);
}
