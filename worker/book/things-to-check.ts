import type { Doubt, ThingToCheck } from '../../schema/editing';
import { fingerprintOf } from '../platform/tokens';
import type { Draft } from './assemble';
import type { DraftStory } from './edited';
import { differingWords } from './merge/difference';
import { mayShow } from './told';

export function doubtsIn({ stories, manuscript }: Draft): { story: DraftStory; doubt: Doubt }[] {
  return [...new Set(stories.values())].flatMap((story) =>
    story.doubts
      .filter(({ shown, other }) => mayShow([...shown, ...other], manuscript.told))
      .map((doubt) => ({ story, doubt })),
  );
}

/** Each is named by its two wordings, so that a ruling on what she saw is never applied to something else. */
export function thingsToCheck(draft: Draft): Promise<ThingToCheck[]> {
  return Promise.all(
    doubtsIn(draft).map(async ({ story, doubt }) => {
      const [shown, other] = differingWords(doubt.shown, doubt.other);
      const question = draft.manuscript.told.get(story.sources[0] ?? '')?.questionText ?? '';
      return { id: await fingerprintOf(doubt), reason: doubt.reason, story: question, shown, other };
    }),
  );
}
