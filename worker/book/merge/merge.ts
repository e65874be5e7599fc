import type { Paragraph } from '../../../schema/book';
import { type Cut, echoesCut, findCuts, holdsCut, tellingWords } from '../../../schema/cuts';
import type { Doubt } from '../../../schema/editing';
import { groupsOf, pairAlike, pairVersions } from './pairing';
import { joinSentences, paragraphsOf, type Sentence, sentencesOf } from './sentences';
import { mergeWords, withoutCuts } from './words';

/** What a story started from, what she made of that, and what the start has since become. */
export type Versions<Piece> = Record<'base' | 'ours' | 'theirs', Piece[]>;

interface Outcome {
  shown: Sentence[];
  /** Set if she must choose. */
  other?: Sentence[];
}

export interface Merged {
  paragraphs: Paragraph[];
  doubts: Doubt[];
}

interface Rules {
  /** These words are kept out of whatever comes in. */
  cuts?: Cut[];
  /** Where the two sides disagree, theirs is shown. */
  insist?: boolean;
  /** The base is only a part of ours, so a sentence of ours that resembles it may tell something else. */
  excerpt?: boolean;
}

/** For each sentence, the passage that it belongs to: the same thing as each version says it. */
function findPassages({ base, ours, theirs }: Versions<Sentence>): Map<Sentence, Versions<Sentence>> {
  // She may have added the same thing on both sides, and that is no replacement for anything.
  const known = new Set([...pairAlike(base, ours), ...pairAlike(base, theirs)].flat());
  const added = (side: Sentence[]): Sentence[] => side.filter((one) => !known.has(one));
  const typed = added(ours).filter(({ from }) => from.writer === 'author');
  const groupOf = groupsOf([
    ...pairVersions(base, ours),
    ...pairVersions(base, theirs),
    ...pairAlike(typed, added(theirs)),
  ]);
  const passages = new Map<Sentence, Versions<Sentence>>();
  for (const [side, sentences] of Object.entries({ base, ours, theirs })) {
    for (const sentence of sentences) {
      const passage = passages.get(groupOf(sentence)) ?? { base: [], ours: [], theirs: [] };
      passage[side as keyof Versions<Sentence>].push(sentence);
      passages.set(groupOf(sentence), passage).set(sentence, passage);
    }
  }
  return passages;
}

function screened(sentences: Sentence[], cuts: Cut[]): Outcome {
  const results = sentences.map((one) => ({ ...one, ...withoutCuts(one.text, cuts) }));
  return { shown: results, other: results.every(({ sure }) => sure) ? undefined : sentences };
}

function settle(
  passage: Versions<Sentence>,
  allTheirs: string,
  { cuts = [], insist, excerpt }: Rules,
): Outcome | undefined {
  const [base = '', ours = '', theirs = ''] = [passage.base, passage.ours, passage.theirs].map(joinSentences);
  if (theirs === base || theirs === ours) return undefined;
  const [first] = passage.ours;
  const byModel = !excerpt && first && passage.ours.every(({ from }) => from.writer === 'model');
  if (ours === base || byModel) return screened(passage.theirs, cuts);

  const text = first && base && theirs && mergeWords(base, ours, theirs);
  if (text) {
    const sources = [...passage.ours, ...passage.theirs].flatMap(({ from }) => from.sources);
    const arriving = cuts.filter((cut) => !echoesCut(ours, cut));
    return screened([{ ...first, text, from: { ...first.from, sources } }], arriving);
  }
  if (insist) return { shown: passage.theirs, other: first && passage.ours };
  // The safer text is the one without the words that she has taken out of either.
  const takenBack = findCuts(base, theirs, allTheirs).some(
    (cut) => holdsCut(ours, cut) || !tellingWords(cut.gone).isDisjointFrom(tellingWords(ours)),
  );
  if (takenBack) return { shown: screened(passage.theirs, cuts).shown, other: passage.ours };
  return { shown: passage.ours, other: passage.theirs };
}

/** The passages that only theirs has, by the sentence of ours that each comes after. */
function findArrivals(
  { ours, theirs }: Versions<Sentence>,
  passages: Map<Sentence, Versions<Sentence>>,
): Map<Sentence | undefined, Sentence[]> {
  const arrivals = new Map<Sentence | undefined, Sentence[]>();
  const next = new Map<Sentence | undefined, Sentence | undefined>(ours.map((one, at) => [one, ours[at + 1]]));
  let anchor: Sentence | undefined;
  for (const sentence of theirs) {
    const last = passages.get(sentence)?.ours.at(-1);
    if (last) anchor = last;
    else {
      // A new paragraph does not break into one of hers, unless it takes the rest of that with it.
      const isHers = (one?: Sentence): boolean => one?.opensParagraph === false && !passages.get(one)?.theirs.length;
      while (sentence.opensParagraph && isHers(next.get(anchor))) anchor = next.get(anchor);
      arrivals.set(anchor, [...(arrivals.get(anchor) ?? []), sentence]);
    }
  }
  return arrivals;
}

/**
 * Brings the changes between `base` and `theirs` into `ours`, a sentence at a time and in our order. Where both have
 * changed the same words, nothing is guessed: the safer text is shown, and the choice is returned as a doubt.
 */
export function merge(versions: Versions<Paragraph>, rules: Rules = {}): Merged {
  const [base = [], ours = [], theirs = []] = [versions.base, versions.ours, versions.theirs].map(sentencesOf);
  const passages = findPassages({ base, ours, theirs });
  const arrivals = findArrivals({ base, ours, theirs }, passages);
  const inOrder = [undefined, ...ours].flatMap((one) => [...(one ? [one] : []), ...(arrivals.get(one) ?? [])]);
  const allTheirs = joinSentences(theirs);

  const merged: Sentence[] = [];
  const doubts: Doubt[] = [];
  const outcomes = new Map<Versions<Sentence>, Outcome | undefined>();
  let opening = false;
  for (const sentence of inOrder) {
    const passage = passages.get(sentence) ?? { base: [], ours: [], theirs: [] };
    const [was, now] = [passage.base[0], passage.theirs[0]];
    const leads = !outcomes.has(passage);
    if (leads) outcomes.set(passage, settle(passage, allTheirs, rules));
    const outcome = outcomes.get(passage);
    if (outcome && !leads) continue;

    const follows = leads && now && was?.opensParagraph === sentence.opensParagraph;
    opening ||= follows ? now.opensParagraph : sentence.opensParagraph;
    const placed = (sentences: Sentence[]): Sentence[] =>
      sentences.filter(({ text }) => text).map((one, at) => (at === 0 ? { ...one, opensParagraph: opening } : one));
    const shown = placed(outcome?.shown ?? (passage.ours.length > 0 ? [sentence] : []));
    if (outcome?.other) {
      const inContext = (sentences: Sentence[]): Paragraph[] => paragraphsOf([...merged.slice(-1), ...sentences]);
      doubts.push({ reason: 'answer', shown: inContext(shown), other: inContext(placed(outcome.other)) });
    }
    merged.push(...shown);
    opening &&= shown.length === 0;
  }
  return { paragraphs: paragraphsOf(merged), doubts };
}
