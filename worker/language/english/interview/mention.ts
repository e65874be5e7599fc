import { endsSentence, type Word, wordSet } from '../../../../schema/words';
import type { Mention } from '../../hearing';
import { isNegation } from '../grammar';

/** One occurrence, at a word's index in the answer. */
export interface Sighting extends Mention {
  at: number;
}

export function isPerson({ kind }: Mention): boolean {
  return kind !== 'place' && kind !== 'birthplace' && kind !== 'topic';
}

/** The keys of up to `count` words that lead to `index` within its sentence. */
export function leadUp(words: Word[], index: number, count: number): string[] {
  const before = words.slice(Math.max(0, index - count), index);
  return before.slice(before.findLastIndex(endsSentence) + 1).map((word) => word.key);
}

const UNREAL = wordSet(`if wish wished hoped hoping wanted want planned planning dreamed dreamt imagine imagined pretend
  pretended suppose supposed almost nearly might could should unless whether`);
const SPEECH = wordSet('said says say saying asked wrote shouted replied');

/** Whether what follows these words may be denied, only wished for, or somebody else's speech. */
export function isDoubtful(keys: string[]): boolean {
  return (
    keys.some((key) => isNegation(key) || UNREAL.has(key) || SPEECH.has(key)) ||
    /\btold (?:me|us)\b/.test(keys.join(' '))
  );
}
