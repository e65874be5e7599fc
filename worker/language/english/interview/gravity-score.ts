// A count of words, weighed by how often each stood in a grave answer and in an ordinary one. It hears what is told
// sideways, which rules cannot. test/eval/gravity/train.ts makes the weights.
import WEIGHTS from './gravity-weights.json';

/** About as long as the answers that it learned from. A longer one is heard a stretch at a time. */
export const STRETCH = 50;

export type Scale = keyof typeof WEIGHTS;
const scales = new Map<Scale, Map<string, number>>();

/** Its words, its pairs of words, and what the rules found, each once. */
export function featuresOf(keys: string[], found: string[]): Set<string> {
  const words = keys.map((key) => key.replaceAll("'", ''));
  return new Set(['#', ...found, ...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);
}

/** The log of the odds. */
export function scoreOf(scale: Scale, features: Set<string>): number {
  const weights = scales.get(scale) ?? new Map<string, number>(Object.entries(WEIGHTS[scale]));
  scales.set(scale, weights);
  let sum = 0;
  for (const feature of features) sum += weights.get(feature) ?? 0;
  return sum;
}
