import { type Word, wordSet } from '../../../../schema/words';
import { phraseAt, runsOn } from '../../words';
import { EVERYDAY_TOPICS } from './everyday-topics';
import { LIFE_TOPICS } from './life-topics';
import { isDoubtful, leadUp, type Sighting } from './mention';
import type { Topic } from './topic';

const TOPICS: Topic[] = [...LIFE_TOPICS, ...EVERYDAY_TOPICS];

const HERS = wordSet("i we my our i'd we'd");
const BY_LABEL = new Map(TOPICS.map((one) => [one.label, one]));

export function findTopic(label: string): Topic | undefined {
  return BY_LABEL.get(label);
}

export function topicAt(words: Word[], at: number): Sighting | undefined {
  if (!HERS.has(words[at]?.key ?? '')) return undefined;
  const clauseEnd = words.slice(at, at + 8).findIndex((word) => !runsOn(word));
  const phrase = phraseAt(words, at, clauseEnd < 0 ? 8 : clauseEnd + 1);
  const label = TOPICS.find(({ said }) => said.test(phrase))?.label;
  if (!label || isDoubtful(leadUp(words, at, 5))) return undefined;
  return { at, kind: 'topic', subject: label, label, relation: null, tone: 'plain', weight: 3 };
}
