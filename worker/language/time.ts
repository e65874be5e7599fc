import { OPENING_CHARACTERS } from '../../schema/life';
import { rulesFor } from './rules';
import { tokenize } from './tokens';

/** When a story happened, if its opening says: a year, or her age. */
export function whenItHappened(text: string, language: string): number | undefined {
  const time = rulesFor(language).timeOf(tokenize(text.slice(0, OPENING_CHARACTERS)));
  return time && ('year' in time ? time.year : time.age);
}
