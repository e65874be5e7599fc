import { fold } from '../../schema/words';
import { rulesFor } from './rules';

const IN_MID_SENTENCE = /(?<=[\p{Ll},] )\p{Lu}[\p{Ll}\p{M}]{2,}(?![\p{L}\p{M}])/gu;
/** Not in an address on the web, or inside a longer word. */
const WORD = /(?<![\p{L}\p{M}@/.'’-])\p{L}[\p{L}\p{M}]+(?![\p{L}\p{M}@/]|\.\p{L})/gu;

/** Gives every name in a text its capital and accents. */
export type Speller = (text: string) => string;

/** From the names that she has `entered` or we have learned, and from those that she has capitalized in any of her `texts`. */
export function spellerFor(entered: string[], texts: Iterable<string>, language: string): Speller {
  const { isAlsoAWord, follows } = rulesFor(language).spelling;
  const seen = new Set<string>();
  for (const text of texts) for (const name of text.match(IN_MID_SENTENCE) ?? []) seen.add(name);
  const hers = entered.flatMap((name) => name.match(/\p{Lu}[\p{Ll}\p{M}]+/gu) ?? []);
  const isAccented = (name: string): number => Number(fold(name) !== name.toLowerCase());
  // A later one wins: an accent over none, and her page over her answers.
  const names = [
    ...[...seen].filter((name) => !isAlsoAWord(fold(name))).sort((a, b) => isAccented(a) - isAccented(b)),
    ...hers,
  ];
  const spellings = new Map<string, string>();
  for (const name of names) {
    const plain = fold(name);
    spellings.set(name.toLowerCase(), name).set(plain, name);
    if (isAccented(name))
      spellings.set(
        plain.replace(/^./, (first) => first.toUpperCase()),
        name,
      );
  }
  const whole = new Map(
    entered.filter((name) => /^\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)+$/u.test(name)).map((name) => [name.toLowerCase(), name]),
  );
  const several = new RegExp(`\\b(?:${[...whole.keys()].join('|')})\\b`, 'giu');

  return (text) => {
    const spelled = text.replace(WORD, (word, at: number) => {
      const name = spellings.get(word);
      // "Rose" is a name in "my sister rose", and not in "the sun rose".
      return name && (!isAlsoAWord(fold(word)) || follows(text.slice(Math.max(0, at - 20), at))) ? name : word;
    });
    const all = whole.size > 0 ? spelled.replace(several, (found) => whole.get(found.toLowerCase()) ?? found) : spelled;
    return all === text ? text : all;
  };
}
