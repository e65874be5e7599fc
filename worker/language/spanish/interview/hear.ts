import { keysOf } from '../../figures';
import type { Gravity, Hearing, Mention, SketchTopic } from '../../hearing';
import type { Token } from '../../tokens';
import { ownSentences } from '../sentences';
import { detailsIn } from './details';
import { feelingsIn } from './gravity';
import { learn } from './learn';
import { peopleIn } from './people';
import { placesIn } from './places';

const RICH_WORDS = 25;
const STORY_WORDS = 40;
/** Anyone named in another kind of grave story may be its cause. */
const BLAMELESS: Gravity[] = ['death', 'illness', 'exile'];

const feelingsOf = (sentences: Token[][]) => feelingsIn(sentences.map(keysOf).join(' . '));

export const soundsSomber = (text: string): boolean => feelingsOf(ownSentences(text)).somber;

/** One for each subject, in its fullest wording, and weightier the more she came back to it. */
function merge(mentions: Mention[]): Mention[] {
  return [...Map.groupBy(mentions, ({ subject }) => subject).values()]
    .map((group) => {
      const fullest = group.reduce((best, one) => (one.weight > best.weight ? one : best));
      return { ...fullest, weight: fullest.weight && fullest.weight + Math.min(group.length - 1, 3) };
    })
    .sort((a, b) => b.weight - a.weight);
}

export function hear(text: string, topic?: SketchTopic): Hearing {
  const sentences = ownSentences(text);
  const { gravity, loss, hurt, somber, troubled, cheerful } = feelingsOf(sentences);
  const tone = hurt || (gravity && !BLAMELESS.includes(gravity)) ? 'painful' : loss || gravity ? 'tender' : 'plain';
  const mentions = sentences.flatMap((sentence) => {
    const people = peopleIn(sentence).map(({ mention }) => mention);
    if (!somber) return [...people, ...placesIn(sentence).map(({ mention }) => mention)];
    // All get care, but a question must not turn from a loss to a bystander.
    const isMourned = people.length === 1 && feelingsOf([sentence]).gravity === 'death';
    return people.map((one): Mention => ({ ...one, tone, weight: isMourned ? one.weight : 0 }));
  });
  const { length } = text.match(/\S+/g) ?? [];
  // "No. Bueno, sí, uno" is no answer of "none".
  const isBareReply = sentences.length === 1 || !/^(?:siblings|partners|children)$/.test(topic ?? '');
  return {
    rich: length >= RICH_WORDS,
    story: length >= STORY_WORDS,
    somber,
    gravity,
    troubled,
    cheerful,
    facts: sentences.flatMap((one) => learn(one, isBareReply ? topic : undefined, gravity === 'violence')),
    mentions: merge(mentions).filter((one) => one.tone !== 'plain' || one.weight > 0),
    remarks: somber ? [] : sentences.flatMap(detailsIn).map(({ remark }) => remark),
  };
}
