import { type Cut, echoesCut, findWords, PHRASE_WORDS } from '../../../schema/cuts';
import { matchWords, type Token, textOf, tokensOf } from '../../../schema/word-match';

/** Two changes to one sentence together, or null if they touch each other. */
export function mergeWords(...texts: [base: string, ours: string, theirs: string]): string | null {
  const [base = [], ours = [], theirs = []] = texts.map(tokensOf);
  const [inOurs, inTheirs] = [matchWords(base, ours), matchWords(base, theirs)];
  const merged: Token[] = [];
  let [from, ourFrom, theirFrom] = [0, 0, 0];
  const take = (to: number, ourTo: number, theirTo: number): boolean => {
    const [was, mine, other] = [base.slice(from, to), ours.slice(ourFrom, ourTo), theirs.slice(theirFrom, theirTo)];
    const untouched = textOf(mine) === textOf(was);
    merged.push(...(untouched ? other : mine));
    [from, ourFrom, theirFrom] = [to, ourTo, theirTo];
    return untouched || [was, mine].some((one) => textOf(one) === textOf(other));
  };
  for (const [at, ourAt] of inOurs) {
    const theirAt = inTheirs.get(at);
    if (theirAt === undefined) continue;
    if (!take(at, ourAt, theirAt)) return null;
    // The word that they share. If both have changed its capital or its comma, ours stands.
    take(at + 1, ourAt + 1, theirAt + 1);
  }
  return take(base.length, ours.length, theirs.length) ? textOf(merged) : null;
}

/** A sentence without what she has cut. It is not `sure` if the words may only resemble hers, or mean something else here. */
export function withoutCuts(sentence: string, cuts: Cut[]): { text: string; sure: boolean } {
  let [tokens, sure] = [tokensOf(sentence), true];
  for (const cut of cuts) {
    const { length } = tokensOf(cut.words);
    for (let at = findWords(tokens, cut.words); at >= 0; at = findWords(tokens, cut.words)) {
      const ending = at + length === tokens.length ? tokens.at(-1)?.text.match(/\p{P}*$/u)?.[0] : undefined;
      tokens = tokens.toSpliced(at, length);
      const last = tokens.at(-1);
      if (last && ending) last.text = last.text.replace(/[,;:]?$/, ending);
      sure &&= length >= PHRASE_WORDS || !last;
    }
  }
  const text = textOf(tokens);
  return cuts.some((cut) => echoesCut(text, cut)) ? { text: '', sure: false } : { text, sure };
}
