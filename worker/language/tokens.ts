import { endsSentence, fold, splitWords } from '../../schema/words';
import { isCapitalized } from './words';

export interface Token {
  text: string;
  /** In lower case, without accents or apostrophes. */
  plain: string;
  /** The same without a possessive or contraction: "Renée's" is "renee". */
  key: string;
  /** The spaces and marks since the word before. */
  gap: string;
  capitalized: boolean;
  /** Stands where any word would have a capital. */
  opens: boolean;
}

/** "Fifty-two" and "9:30" are two parts each. */
const PART = /\d+(?:[.,]\d+)*(?:['’]?s\b|(?:st|nd|rd|th)\b)?|\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)*|[½¼¾]/gu;
/** Scripts written without spaces, in which each character is taken as a word. */
const UNSPACED = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/u;

/** A text's words, parted further and made plain, for comparing one text with another. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let gap = '';
  for (const word of splitWords(text)) {
    let end = 0;
    gap += word.before;
    for (const { 0: part, index } of word.text.matchAll(PART)) {
      gap += word.text.slice(end, index);
      const folded = fold(part);
      tokens.push({
        text: part,
        plain: folded.replaceAll("'", ''),
        key: folded.replace(/'(?:s|d|ll|ve|re|m)$/, '').replaceAll("'", ''),
        gap,
        capitalized: /^(?:\p{Ll}['’])?\p{Lu}/u.test(part),
        opens: tokens.length === 0 || /[.!?…:\n¿¡]|["“‘'«„(—]$|« $/.test(gap),
      });
      [gap, end] = ['', index + part.length];
    }
    const isTitle =
      word.after === '. ' &&
      word.text.length > 1 &&
      isCapitalized(word) &&
      !/\./.test(word.text) &&
      !endsSentence(word);
    gap += word.text.slice(end) + (isTitle ? ' ' : word.after);
  }
  return tokens;
}

export function wordsOf(text: string): string[] {
  return tokenize(text).flatMap(({ key }) => key.split(UNSPACED).filter(Boolean));
}

/** Whether `words` stand together, in order, in `within`. */
export function standIn(words: string[], within: string[]): boolean {
  return words.length > 0 && ` ${within.join(' ')} `.includes(` ${words.join(' ')} `);
}

/** Whether only a space or a hyphen parts this word from the one before. */
export function isJoined(token: Token | undefined): token is Token {
  return token?.gap === ' ' || token?.gap === '-';
}
