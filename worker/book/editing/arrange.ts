import { sourcesOf } from '../../../schema/book';
import type { Choices, Spot } from '../../../schema/editing';
import type { BookChange, Move } from '../../../schema/requests/book';
import { STAGE_IDS, type StageId } from '../../../schema/stages';
import { notFound } from '../../platform/refusal';
import type { Draft } from '../assemble';
import { chapterOf, choicesIn, placesIn, withChoices } from '../decisions';
import { answersOf, type DraftStory } from '../edited';
import type { Manuscript } from '../manuscript';
import type { Outcome } from './change';

export function choicesFrom({ chapterTitles, cover, ...wording }: BookChange): Choices {
  return { ...wording, ...cover, ...chapterTitles };
}

/** Changes only what is given, so that an older tab cannot undo a newer one. */
export function choose({ manuscript: { arrangement } }: Draft, given: Choices): Outcome {
  const standing = choicesIn(arrangement);
  const names = (Object.keys(given) as (keyof Choices)[]).filter((name) => given[name] !== (standing[name] ?? null));
  const only = (choices: Choices): Choices => Object.fromEntries(names.map((name) => [name, choices[name] ?? null]));
  if (names.length === 0) return {};
  return {
    arrangement: withChoices(arrangement, given),
    act: { kind: 'choice', before: only(standing), after: only(given) },
  };
}

/** With any that she has edited together with them and that are hidden just now. */
function withCompanions({ edits }: Manuscript, ids: string[]): string[] {
  const joint = edits.map(answersOf).filter((together) => together.some((id) => ids.includes(id)));
  return [...new Set([...joint.flat(), ...ids])];
}

/** A chapter's order, with its private and left-out answers each after the one it followed, so that they come back there. */
function withHidden({ manuscript }: Draft, stageId: StageId, shown: string[], moved: string[]): string[] {
  const places = placesIn(manuscript.arrangement);
  const positionOf = ({ id }: { id: string }): number => places.get(id)?.position ?? places.size;
  const all = manuscript.everyAnswer.filter(
    (answer) => chapterOf(answer, places) === stageId && !moved.includes(answer.id),
  );
  const order = [...shown];
  let previous = '';
  for (const { id } of all.sort((a, b) => positionOf(a) - positionOf(b))) {
    if (!order.includes(id)) {
      const neighbors = manuscript.written.get(previous);
      const last = Math.max(...[previous, ...(neighbors ? sourcesOf(neighbors) : [])].map((one) => order.indexOf(one)));
      order.splice(last + 1, 0, id);
    }
    previous = id;
  }
  return order;
}

function spotOf({ chapters }: Draft, story: DraftStory): Spot {
  const chapter = chapters.find(({ stories }) => stories.includes(story));
  if (!chapter) throw notFound('Story');
  return { stageId: chapter.stageId, position: chapter.stories.indexOf(story) };
}

export function moveStory(draft: Draft, story: DraftStory, { stageId, position }: Move): Outcome {
  const { manuscript, chapters } = draft;
  const { arrangement } = manuscript;
  const others = chapters.find((chapter) => chapter.stageId === stageId)?.stories.filter((one) => one !== story) ?? [];
  const [before, after] = [
    spotOf(draft, story),
    { stageId, position: Math.min(position ?? others.length, others.length) },
  ];
  const companions = withCompanions(manuscript, story.sources).filter((id) => !draft.stories.has(id));
  const moved = [...story.sources, ...companions];
  const shown = others.map(({ sources }) => sources).toSpliced(after.position, 0, moved);
  const ordered = withHidden(draft, stageId, shown.flat(), moved);
  const elsewhere = STAGE_IDS.map((other) => [other, arrangement.order[other]?.filter((id) => !ordered.includes(id))]);
  return {
    arrangement: { ...arrangement, order: { ...Object.fromEntries(elsewhere), [stageId]: ordered } },
    act: { kind: 'move', before, after },
    sources: story.sources,
  };
}

export function leaveOut({ manuscript: { arrangement } }: Draft, { sources }: DraftStory): Outcome {
  return {
    arrangement: { ...arrangement, leftOut: [...arrangement.leftOut, ...sources] },
    act: { kind: 'leave-out' },
    sources,
  };
}

/** Brings back the whole story, if several answers tell it. */
export function putBack({ manuscript }: Draft, answerId: string): Outcome {
  const { arrangement, told, written } = manuscript;
  if (!arrangement.leftOut.includes(answerId) || !told.has(answerId)) throw notFound('Story');
  const story = written.get(answerId);
  const sources = withCompanions(manuscript, story ? sourcesOf(story) : [answerId]).filter((id) => told.has(id));
  const leftOut = arrangement.leftOut.filter((id) => !sources.includes(id));
  return { arrangement: { ...arrangement, leftOut }, act: { kind: 'put-back' }, sources };
}
