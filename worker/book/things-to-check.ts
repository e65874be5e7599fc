import { joinParagraphs } from '../../schema/book';
import type { Doubt, ThingToCheck } from '../../schema/editing';
import { fingerprintOf } from '../platform/tokens';
import { findRetellings } from '../writer/retellings';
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

export interface Retelling {
  first: DraftStory;
  again: DraftStory;
}

/** Stories told twice that she has neither joined nor said to keep apart. */
export function retellingsIn({ chapters, manuscript }: Draft): Retelling[] {
  const threads = new Map(
    chapters.flatMap((one) => one.threads).flatMap((thread) => thread.map((story) => [story, thread])),
  );
  const byId = new Map([...threads.keys()].map((story) => [story.id, story]));
  const found = findRetellings(
    [...byId].map(([id, { paragraphs }]) => ({ id, text: joinParagraphs(paragraphs.slice(0, 8)) })),
  );
  const isApart = (one: DraftStory, other: DraftStory): boolean =>
    one.sources.some((id) =>
      manuscript.arrangement.stories?.[id]?.apartFrom?.some((its) => other.sources.includes(its)),
    );
  return [...found].flatMap(([againId, firstId]) => {
    const [first, again] = [byId.get(firstId), byId.get(againId)];
    const isOpen =
      first && again && threads.get(first) !== threads.get(again) && !isApart(again, first) && !isApart(first, again);
    return isOpen ? { first, again } : [];
  });
}

export const countToCheck = (draft: Draft): number => doubtsIn(draft).length + retellingsIn(draft).length;

/** The doubts, and then the retellings. Each is named by its two wordings, so that a ruling on what she saw is never applied to something else. */
export function thingsToCheck(draft: Draft): Promise<ThingToCheck[]> {
  const questionOf = ({ sources }: DraftStory): string =>
    draft.manuscript.told.get(sources[0] ?? '')?.questionText ?? '';
  return Promise.all([
    ...doubtsIn(draft).map(async ({ story, doubt }) => {
      const [shown, other] = differingWords(doubt.shown, doubt.other);
      return { id: await fingerprintOf(doubt), reason: doubt.reason, story: questionOf(story), shown, other };
    }),
    ...retellingsIn(draft).map(async ({ first, again }) => {
      const [shown = '', other = ''] = [again, first].map(({ paragraphs }) => joinParagraphs(paragraphs));
      return {
        id: await fingerprintOf([first.id, again.id]),
        reason: 'retold' as const,
        story: questionOf(again),
        shown,
        other,
      };
    }),
  ]);
}
