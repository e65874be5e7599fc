import { matchWords, type Token, textOf, tokensOf } from './word-match';
import { lettersOf, splitSentences, wordSet } from './words';

/** Words that were taken out of a story. */
export interface Cut {
  words: string;
  /** Those of them that say something, and that stood nowhere else in the story. */
  gone: string;
}

/** Fewer words than this, with as many put in their place, are a correction. */
export const PHRASE_WORDS = 3;

const SMALL_WORDS = wordSet(
  `about after again all also and any are because been before but came can come could did didnt does dont down even ever
  for from get going got had has have her here him his how into its just kind know like made many mean more most much
  never not now off okay once one only other our out over quite rather really remember said say see she some sort still
  such tell than that the their them then there these they thing things think this those time too used very was wasnt
  well went were what when where which while who why will with would yeah yes you your`,
);

const keysOf = (text: string): string[] =>
  tokensOf(text).map(({ text: word }) => lettersOf(word.replace(/['’]s\b/, '')));

/** The words by which a text could be recognized, without case or punctuation. */
export function tellingWords(text: string): Set<string> {
  return new Set(keysOf(text).filter((key) => !/^[a-z]{0,2}$/.test(key) && !SMALL_WORDS.has(key)));
}

/** Where the very words stand among the tokens, or -1. */
export function findWords(tokens: Token[], words: string): number {
  const sought = tokensOf(words);
  return tokens.findIndex((_, at) => sought.every(({ key }, step) => tokens[at + step]?.key === key));
}

export function holdsCut(text: string, { words }: Cut): boolean {
  return findWords(tokensOf(text), words) >= 0;
}

/** True also if the text says much the same in other words. */
export function echoesCut(text: string, cut: Cut): boolean {
  const gone = tellingWords(cut.gone);
  return holdsCut(text, cut) || (gone.size > 0 && gone.intersection(tellingWords(text)).size * 2 >= gone.size);
}

/** What a change takes out of a text. Words that still stand somewhere in the `story` are not cut. */
export function findCuts(before: string, after: string, story = after): Cut[] {
  const [was, now] = [tokensOf(before), tokensOf(after)];
  const removed: string[] = [];
  let [from, to] = [0, 0];
  for (const [nextFrom, nextTo] of [...matchWords(was, now), [was.length, now.length] as const]) {
    const [out, put] = [was.slice(from, nextFrom), now.slice(to, nextTo)];
    const respelled = lettersOf(textOf(out)) === lettersOf(textOf(put));
    if (!respelled && (out.length > put.length || out.length >= PHRASE_WORDS))
      removed.push(...splitSentences(textOf(out)).map((one) => one.trim()));
    [from, to] = [nextFrom + 1, nextTo + 1];
  }
  const [standing, told] = [tokensOf(story), tellingWords(story)];
  return removed
    .map((words) => ({ words, gone: [...tellingWords(words).difference(told)].join(' ') }))
    .filter(({ words, gone }) => gone || (tokensOf(words).length >= PHRASE_WORDS && findWords(standing, words) < 0));
}
