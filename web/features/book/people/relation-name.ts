import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import { bookWords } from '../../../../schema/book-words/words';

const WORDS = new Map(Object.entries(bookWords(getLocale()).relations));

/**
 * A relation is stored under its English word. Spanish shows its own with no "my" or "your", since some are phrases that
 * avoid a gender: "Del vecindario".
 */
export function relationName(stored: string, message = m.relation_yours): string {
  const name = message({ relation: WORDS.get(stored) ?? stored });
  return name.charAt(0).toUpperCase() + name.slice(1);
}
