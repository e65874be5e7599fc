// Titling, splitting and joining stories. None of these changes a word of one.

import { m } from '#messages';
import type { Act, StoryShape } from '../../../schema/editing';
import type { StorySplit } from '../../../schema/requests/book';
import { notFound, Refusal } from '../../platform/refusal';
import type { Draft } from '../assemble';
import type { DraftStory } from '../edited';
import { mayBreakAt, openingOf, type Shown } from '../threads';
import { leadInAsStored } from '../told';
import { answersIn, chapterHolding } from './arrange';
import type { Outcome } from './change';

type ShapeAct = Act & { kind: 'story' };

const shapeOf = ({ manuscript }: Draft, answerId: string): StoryShape =>
  manuscript.arrangement.stories?.[answerId] ?? {};
const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

function reshape(draft: Draft, what: ShapeAct['what'], answerId: string, change: StoryShape): Outcome {
  const { arrangement } = draft.manuscript;
  const before = shapeOf(draft, answerId);
  const after: StoryShape = Object.fromEntries(
    Object.entries({ ...before, ...change }).filter(([, value]) => value?.length),
  );
  if (same(before, after)) return {};
  const stories = Object.entries({ ...arrangement.stories, [answerId]: after }).filter(([, shape]) => !same(shape, {}));
  return {
    arrangement: { ...arrangement, stories: Object.fromEntries(stories) },
    act: { kind: 'story', what, answerId, before, after },
    sources: [answerId],
  };
}

/** With none, it takes a title from its own words again. */
export function titleStory(draft: Draft, { answerId, at }: Shown, given: string | null): Outcome {
  const title = given ?? undefined;
  const breaks = shapeOf(draft, answerId).breaks?.map((one) => (one === at ? { ...one, title } : one));
  return reshape(draft, 'title', answerId, at ? { breaks } : { title });
}

export function keepApart(draft: Draft, { sources }: DraftStory, others: string[], what: 'split' | 'apart'): Outcome {
  const answerId = sources.find((id) => shapeOf(draft, id).joins) ?? sources[0] ?? '';
  const { apartFrom = [], joins } = shapeOf(draft, answerId);
  const change = { apartFrom: [...new Set([...apartFrom, ...others])], joins: what === 'split' ? undefined : joins };
  return reshape(draft, what, answerId, change);
}

export function splitStory(
  draft: Draft,
  { paragraphs, tellings, thread }: Shown,
  { paragraph, was }: StorySplit,
): Outcome {
  const found = [paragraphs[paragraph], ...paragraphs].find(
    (one) => was === undefined || one?.text === was || one?.text === leadInAsStored(was),
  );
  const telling = tellings.find((one) => found && one.paragraphs.includes(found));
  if (!found || !telling) throw notFound('Paragraph');
  const first =
    paragraphs[paragraphs.indexOf(found) - 1]?.kind === 'lead-in' ? paragraphs[paragraphs.indexOf(found) - 1] : found;
  if (first === paragraphs[0]) throw new Refusal('invalid_input', m.book_begins_story_already());
  const index = telling.paragraphs.indexOf(found);
  if (!mayBreakAt(telling.paragraphs, index)) {
    return keepApart(
      draft,
      telling,
      answersIn(thread).filter((id) => !telling.sources.includes(id)),
      'split',
    );
  }
  const [answerId = ''] = telling.sources;
  const breaks = [...(shapeOf(draft, answerId).breaks ?? []), { opening: openingOf(found), paragraph: index }];
  return reshape(draft, 'split', answerId, { breaks });
}

/** Puts a telling, with all that goes on from it, after another. */
export function joinTellings(draft: Draft, { sources: [answerId = ''] }: DraftStory, leader: DraftStory): Outcome {
  const apartFrom = shapeOf(draft, answerId).apartFrom?.filter((id) => !leader.sources.includes(id));
  return reshape(draft, 'join', answerId, { joins: leader.sources[0], apartFrom });
}

/** With the story before it. */
export function joinStory(draft: Draft, story: Shown): Outcome {
  const { answerId, at, thread } = story;
  if (at)
    return reshape(draft, 'join', answerId, { breaks: shapeOf(draft, answerId).breaks?.filter((one) => one !== at) });
  const { threads } = chapterHolding(draft, story);
  const leader = threads[threads.indexOf(thread) - 1]?.at(-1);
  if (!leader) throw new Refusal('invalid_input', m.book_first_story_join());
  return joinTellings(draft, thread[0], leader);
}

/** Null if what it changed has been changed again. */
export function undoShape(draft: Draft, { what, answerId, before, after }: ShapeAct): Outcome | null {
  const fields = (['title', 'joins', 'apartFrom', 'breaks'] as const).filter(
    (field) => !same(before[field], after[field]),
  );
  if (!fields.every((field) => same(shapeOf(draft, answerId)[field], after[field]))) return null;
  const opposite = ({ title: 'title', split: 'join', join: 'split', apart: 'apart' } as const)[what];
  return reshape(draft, opposite, answerId, Object.fromEntries(fields.map((field) => [field, before[field]])));
}
