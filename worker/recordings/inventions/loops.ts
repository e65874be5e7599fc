import { type Token, textOf, tokensOf } from '../../../schema/word-match';

const LONGEST_LOOP = 40;

/** People say "no, no, no, no" and may say a sentence three times, but not more. */
function mostRepeats(length: number): number {
  if (length === 1) return 8;
  return length === 2 ? 5 : 3;
}

/** How many words from `at` go on repeating the first `length` of them, those included. */
function reachOf(tokens: Token[], at: number, length: number): number {
  let reach = length;
  while (at + reach < tokens.length && tokens[at + reach]?.key === tokens[at + reach - length]?.key) reach++;
  return reach;
}

/** Says once what a model said over and over. If it is `suspected` of that, twice running is enough. */
export function withoutLoops(text: string, suspected: boolean): string {
  const tokens = tokensOf(text);
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    let [keep, pass] = [1, 1];
    for (let length = 1; length <= LONGEST_LOOP && pass === 1; length++) {
      const reach = reachOf(tokens, at, length);
      const repeats = Math.floor(reach / length);
      if (repeats <= (suspected ? Math.max(1, 4 - length) : mostRepeats(length))) continue;
      // A loop runs until the model's output is cut off, so its last round may be a part of one.
      [keep, pass] = [length, at + reach >= tokens.length - 1 ? reach : repeats * length];
    }
    kept.push(...tokens.slice(at, at + keep));
    at += pass;
  }
  return textOf(kept);
}
