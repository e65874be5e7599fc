import { diffArrays } from 'diff';
import { lettersOf } from './words';

export interface Token {
  /** The white space before it. */
  space: string;
  text: string;
  /** Without case or punctuation, so that two hearings of a word are equal. */
  key: string;
}

/** Comparing costs the square of this. Texts that differ by more are taken to share nothing. */
const MOST_DIFFERENCES = 4000;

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

type Match = [number, number];

function sharedInOrder(first: string[], second: string[]): Match[] {
  const matches: Match[] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(first, second, { maxEditLength: MOST_DIFFERENCES }) ?? []) {
    if (!added && !removed) for (let step = 0; step < count; step++) matches.push([from + step, to + step]);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return matches;
}

/** Where each word that comes only once is. */
function placesOfRare(keys: string[]): Map<string, number> {
  const last = new Map(keys.map((key, at) => [key, at]));
  const repeated = new Set(keys.filter((key, at) => last.get(key) !== at));
  return new Map([...last].filter(([key]) => !repeated.has(key)));
}

/**
 * The places of the words that two texts share, in order: from the first text's to the second's. Rare words are
 * matched first, and then their neighbours, since "the" and "we" would match anywhere.
 */
export function matchWords(firstTokens: Token[], secondTokens: Token[]): Map<number, number> {
  const [first, second] = [firstTokens.map(({ key }) => key), secondTokens.map(({ key }) => key)];
  const [inFirst, inSecond] = [placesOfRare(first), placesOfRare(second)];
  const rare = [...inFirst.keys()].filter((key) => inSecond.has(key));
  const rareInSecond = [...inSecond.keys()].filter((key) => inFirst.has(key));
  const anchors = sharedInOrder(rare, rareInSecond).map(([at]) => rare[at] ?? '');

  const matches: Match[] = [];
  let [from, to] = [0, 0];
  for (const key of [...anchors, '']) {
    const [nextFrom, nextTo] = [inFirst.get(key) ?? first.length, inSecond.get(key) ?? second.length];
    let [fromEnd, toEnd] = [nextFrom, nextTo];
    const hasRoom = (): boolean => from < fromEnd && to < toEnd;
    while (key && hasRoom() && first[fromEnd - 1] === second[toEnd - 1]) [fromEnd, toEnd] = [fromEnd - 1, toEnd - 1];
    while (hasRoom() && first[from] === second[to]) matches.push([from++, to++]);
    for (const [left, right] of sharedInOrder(first.slice(from, fromEnd), second.slice(to, toEnd))) {
      matches.push([from + left, to + right]);
    }
    while (fromEnd < nextFrom + (key ? 1 : 0)) matches.push([fromEnd++, toEnd++]);
    [from, to] = [nextFrom + 1, nextTo + 1];
  }
  return new Map(matches);
}
