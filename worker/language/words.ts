import { collapseWhitespace } from '../../schema/answers';
import { withPlainMarks } from '../../schema/lines';
import type { Word } from '../../schema/words';

/** Whether the next word follows with no punctuation between. */
export function runsOn(word: Word | undefined): boolean {
  return word?.after === ' ';
}

export function isCapitalized(word: Word | undefined): boolean {
  return word !== undefined && /^\p{Lu}/u.test(word.text) && !/^i(?:'|$)/.test(word.key);
}

export function capitalized(text: string): string {
  return text.replace(/^[a-zà-öø-þ]/, (letter) => letter.toUpperCase());
}

/** The keys of `count` words from `start`, as one phrase. */
export function phraseAt(words: Word[], start: number, count: number): string {
  let phrase = '';
  for (let at = Math.max(0, start); at < Math.min(start + count, words.length); at++) {
    phrase += `${phrase && ' '}${words[at]?.key}`;
  }
  return phrase;
}

/** With their line breaks. */
export function typedParagraphsOf(text: string): string[] {
  return collapseWhitespace(withPlainMarks(text)).split('\n\n').filter(Boolean);
}

export function paragraphsOf(text: string): string[] {
  return text
    .split(/\n[^\S\n]*\n|\u2029/)
    .map((paragraph) => paragraph.trim().replace(/\s{2,}|[^\S ]/g, ' '))
    .filter(Boolean);
}
