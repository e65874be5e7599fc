import { tellingWords } from '../../../schema/cuts';
import { tokensOf } from '../../../schema/word-match';
import type { Sentence } from './sentences';

export type Pair = [Sentence, Sentence];

/** "The" and "we" count for this much of a telling word. */
const SMALL_WORD = 0.25;
const ALIKE = 0.5;

type Weights = Map<string, number>;
const weighed = new WeakMap<Sentence, Weights>();

function weightsOf(sentence: Sentence): Weights {
  const weights =
    weighed.get(sentence) ??
    new Map([
      ...tokensOf(sentence.text).map(({ key }) => [key, SMALL_WORD] as const),
      ...[...tellingWords(sentence.text)].map((key) => [key, 1] as const),
    ]);
  weighed.set(sentence, weights);
  return weights;
}

/** How much of one sentence is in another, from 0 to 1. */
function share(part: Sentence, whole: Sentence): number {
  const within = weightsOf(whole);
  let [found, all] = [0, 0];
  for (const [key, weight] of weightsOf(part)) {
    all += weight;
    if (within.has(key)) found += weight;
  }
  return all === 0 ? 0 : found / all;
}

/** The likest of some sentences, if any is like it at all. */
export function likest(sentence: Sentence, among: Sentence[]): Sentence | undefined {
  let best: { other?: Sentence; score: number } = { score: 0 };
  for (const other of among) {
    const [there, back] = [share(sentence, other), share(other, sentence)];
    if (Math.max(there, back) >= ALIKE && there + back > best.score) best = { other, score: there + back };
  }
  return best.other;
}

/** The sentences of two wordings that say the same thing, in whatever order. One that was split has several partners. */
export function pairAlike(first: Sentence[], second: Sentence[]): Pair[] {
  const pairs: Pair[] = [];
  const partners = new Map<Sentence | undefined, Sentence>();
  const pair = (one: Sentence, other: Sentence | undefined): void => {
    if (!other) return;
    pairs.push([one, other]);
    partners.set(one, other).set(other, one);
  };
  const single = (sentences: Sentence[]): Sentence[] => sentences.filter((one) => !partners.has(one));

  const twins = Map.groupBy(second, ({ text }) => text);
  for (const one of first) pair(one, twins.get(one.text)?.shift());
  const [left, right] = [single(first), single(second)];
  for (const one of left) {
    const other = likest(one, right);
    if (other && likest(other, left) === one) pair(one, other);
  }
  for (const sentences of [first, second, first.toReversed(), second.toReversed()]) {
    for (const [at, one] of sentences.entries()) {
      const [neighbor, whole] = [sentences[at - 1], partners.get(sentences[at - 1])];
      if (!partners.has(one) && whole && whole.text !== neighbor?.text && share(one, whole) > ALIKE) pair(one, whole);
    }
  }
  return pairs;
}

/** As `pairAlike`, and a sentence that is like no other goes with the one that took its place. */
export function pairVersions(old: Sentence[], changed: Sentence[]): Pair[] {
  const pairs = pairAlike(old, changed);
  const partners = new Map(
    pairs.flatMap(([one, other]): Pair[] => [
      [one, other],
      [other, one],
    ]),
  );
  const places = new Map<Sentence | undefined, number>(changed.map((one, at) => [one, at]));
  let next = 0;
  for (const one of old) {
    const [at, heir] = [places.get(partners.get(one)), changed[next]];
    if (at !== undefined) next = at + 1;
    else if (heir && !partners.has(heir)) {
      pairs.push([one, heir]);
      partners.set(heir, one);
      next++;
    }
  }
  return pairs;
}

/** For each sentence in a pair, one that stands for all those that it is tied to, however indirectly. */
export function groupsOf(pairs: Pair[]): (sentence: Sentence) => Sentence {
  const leaders = new Map<Sentence, Sentence>();
  const leaderOf = (sentence: Sentence): Sentence => {
    const above = leaders.get(sentence);
    return above ? leaderOf(above) : sentence;
  };
  for (const [one, other] of pairs) if (leaderOf(one) !== leaderOf(other)) leaders.set(leaderOf(one), leaderOf(other));
  return leaderOf;
}
