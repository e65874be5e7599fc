import { textOf, tokensOf } from '../../../schema/word-match';
import { lettersOf } from '../../../schema/words';
import type { Speech } from '../../platform/ai/transcribe';

/** She may well say "I don't know" on both sides of a pause. */
const SHORTEST_ECHO = 5;

/**
 * Takes out our own list of names where the model has read it back. Hers differs from it: she lists them in her own
 * order, inside a sentence, with an "and".
 */
export function withoutHints(sentence: string, hints: string[]): string {
  const names = hints.map(lettersOf);
  const items = sentence.split(/(?<=,) /);
  const places = items.map((item) => names.indexOf(lettersOf(item)));
  // Nobody lists one name twice, in a sentence of nothing but names.
  if (!places.includes(-1) && new Set(places).size > 1 && new Set(places).size < places.length) return '';
  const follows = (at: number): boolean => (places[at] ?? 0) > 0 && places[at] === (places[at - 1] ?? -2) + 1;
  let start = items.length - 1;
  while (follows(start) || (start > 0 && places[start] === 0 && places[start - 1] === names.length - 1)) start--;
  const count = places[start] === -1 ? 0 : items.length - start;
  if (start === 0 && count >= (places[0] === 0 || sentence.endsWith(',') ? 2 : 3)) return '';
  // After words of hers, only the whole list is sure to be ours.
  return count >= Math.max(4, names.length - 1) ? items.slice(0, start).join(' ').replace(/,$/, '') : sentence;
}

/** Takes out the end of her last phrase, which the model was shown, if it has begun by repeating it. */
export function withoutEcho(text: string, { before }: Pick<Speech, 'before'>): string {
  const [shown, tokens] = [tokensOf(before), tokensOf(text)];
  for (let count = Math.min(shown.length, tokens.length); count >= SHORTEST_ECHO; count--) {
    if (shown.slice(-count).every(({ key }, at) => key === tokens[at]?.key)) return textOf(tokens.slice(count));
  }
  return text;
}
