import { primaryLanguage } from '../languages';
import { ENGLISH } from './english';
import { SPANISH } from './spanish';
import type { TalkWords } from './table';

export const TALK_WORDS: ReadonlyMap<string, TalkWords> = new Map([
  ['en', ENGLISH],
  ['es', SPANISH],
]);

/** What is said to someone who speaks this, and in which language: hers, or else English. */
export function talkWordsFor(tag: string): TalkWords & { language: string } {
  const words = TALK_WORDS.get(primaryLanguage(tag));
  return { ...(words ?? ENGLISH), language: words && words !== ENGLISH ? tag : 'en-US' };
}
