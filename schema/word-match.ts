import { diffArrays } from 'diff';

export interface Token {
  /** The white space before it. */
  space: string;
  text: string;
  /** Without case or punctuation, so that two hearings of a word are equal. */
  key: string;
}

/** Comparing costs the square of this. Texts that differ by more are taken to share nothing. */
const MOST_DIFFERENCES = 4000;

export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

export function tokensOf(text: string): Token[] {
  return [...text.trimEnd().matchAll(/(\s*)(\S+)/g)].map(([, space = '', word = '']) => ({
    space,
    text: word,
    key: lettersOf(word) || word,
  }));
}

export function textOf(tokens: Token[]): string {
  return tokens
    .map(({ space, text }) => (space || ' ') + text)
    .join('')
    .trim();
}

/** The places of the words that two texts share, in order: from the first text's to the second's. */
export function matchWords(first: Token[], second: Token[]): Map<number, number> {
  const keys = (tokens: Token[]): string[] => tokens.map(({ key }) => key);
  const matches = new Map<number, number>();
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(keys(first), keys(second), { maxEditLength: MOST_DIFFERENCES }) ??
    []) {
    if (!added && !removed) for (let step = 0; step < count; step++) matches.set(from + step, to + step);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return matches;
}
