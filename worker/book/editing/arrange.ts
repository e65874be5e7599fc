import { type ChapterId, sourcesOf } from '../../../schema/book';
import type { Arrangement, Choices } from '../../../schema/editing';
import type { BookChange, Move } from '../../../schema/requests/book';
import { notFound } from '../../platform/refusal';
import type { Draft, DraftChapter } from '../assemble';
import { chapterOf, choicesIn, placesIn, withChoices } from '../decisions';
import { answersOf } from '../edited';
import type { Manuscript } from '../manuscript';
import { isChapterId, outlineOf, type Parts } from '../outline';
import type { Shown, Thread } from '../threads';
import type { Filed } from '../told';
import type { Outcome } from './change';

export function choicesFrom({ chapterTitles, cover, include = {}, ...wording }: BookChange): Choices {
  const switches = Object.entries(include).map(([part, isOn]) => [`without-${part}`, isOn ? null : 'yes']);
  return { ...wording, ...cover, ...chapterTitles, ...Object.fromEntries(switches) };
}

/** Changes only what is given, so that an older tab cannot undo a newer one. */
export function choose({ manuscript: { arrangement } }: Draft, given: Choices): Outcome {
  const standing = choicesIn(arrangement);
  for (const id of Object.keys(given).filter(isChapterId)) partsOf(arrangement, id);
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
export function withHidden({ manuscript }: Draft, parts: Parts, shown: string[], moved: string[]): string[] {
  const places = placesIn(manuscript.arrangement);
  const positionOf = ({ id }: { id: string }): number => places.get(id)?.position ?? places.size;
  const partOf = (answer: Filed): number => parts.indexOf(chapterOf(answer, places));
  const all = manuscript.everyAnswer.filter((answer) => partOf(answer) >= 0 && !moved.includes(answer.id));
  const order = [...shown];
  let previous = '';
  for (const { id } of all.sort((a, b) => partOf(a) - partOf(b) || positionOf(a) - positionOf(b))) {
    if (!order.includes(id)) {
      const neighbors = manuscript.written.get(previous);
      const last = Math.max(...[previous, ...(neighbors ? sourcesOf(neighbors) : [])].map((one) => order.indexOf(one)));
      order.splice(last + 1, 0, id);
    }
    previous = id;
  }
  return order;
}

export const answersIn = (thread: Thread): string[] => thread.flatMap(({ sources }) => sources);

/** The chapter that goes by this id, or that it has been joined to. */
export function partsOf(arrangement: Arrangement, id: string): Parts {
  const parts = outlineOf(arrangement).find((one) => one.some((part) => part === id));
  if (!parts) throw notFound('Chapter');
  return parts;
}

/** The answers are taken from wherever they stood. */
export function withOrder(arrangement: Arrangement, id: ChapterId, ordered: string[]): Arrangement {
  const elsewhere = Object.entries(arrangement.order).map(([other, ids]) => [
    other,
    ids?.filter((one) => !ordered.includes(one)),
  ]);
  return { ...arrangement, order: { ...Object.fromEntries(elsewhere), [id]: ordered } };
}

export function chapterHolding({ chapters }: Draft, { thread }: Shown): DraftChapter {
  const chapter = chapters.find(({ threads }) => threads.includes(thread));
  if (!chapter) throw notFound('Story');
  return chapter;
}

/** Stories that she has split from one telling move as one, and nothing comes between them. */
export function moveStory(draft: Draft, story: Shown, { stageId: wanted, position }: Move): Outcome {
  const { manuscript, chapters } = draft;
  const { thread } = story;
  const parts = partsOf(manuscript.arrangement, wanted);
  const [stageId, from] = [parts[0], chapterHolding(draft, story)];
  const others = chapters.find((one) => one.stageId === stageId)?.shown.filter((one) => one.thread !== thread) ?? [];
  const before = { stageId: from.stageId, position: from.shown.findIndex((one) => one.thread === thread) };
  const gaps = [...others.keys()].filter((at) => others[at]?.thread !== others[at - 1]?.thread).concat(others.length);
  const isLater = stageId === before.stageId && (position ?? Infinity) > from.shown.indexOf(story);
  const at = Math.min(position ?? others.length, others.length);
  const earlier =
    stageId === before.stageId && !isLater && at < from.shown.indexOf(story) ? Math.min(at, before.position - 1) : at;
  const after = {
    stageId,
    position: (isLater ? gaps.find((gap) => gap >= at) : gaps.findLast((gap) => gap <= earlier)) ?? 0,
  };

  const sources = answersIn(thread);
  const moved = [...sources, ...withCompanions(manuscript, sources).filter((id) => !draft.stories.has(id))];
  const inOrder = (some: Shown[]): string[] => [...new Set(some.map((one) => one.thread))].flatMap(answersIn);
  const shown = [...inOrder(others.slice(0, after.position)), ...moved, ...inOrder(others.slice(after.position))];
  return {
    arrangement: withOrder(manuscript.arrangement, stageId, withHidden(draft, parts, shown, moved)),
    act: { kind: 'move', before, after },
    sources,
  };
}

export function leaveOut({ manuscript: { arrangement } }: Draft, sources: string[]): Outcome {
  return {
    arrangement: { ...arrangement, leftOut: [...new Set([...arrangement.leftOut, ...sources])] },
    act: { kind: 'leave-out' },
    sources,
  };
}

/** Brings back the whole story, if several answers tell it. */
export function putBack({ manuscript }: Draft, answerId: string, ...others: string[]): Outcome {
  const { arrangement, told, written } = manuscript;
  if (!arrangement.leftOut.includes(answerId) || !told.has(answerId)) throw notFound('Story');
  const story = written.get(answerId);
  const sources = withCompanions(manuscript, [...(story ? sourcesOf(story) : [answerId]), ...others]).filter((id) =>
    told.has(id),
  );
  const leftOut = arrangement.leftOut.filter((id) => !sources.includes(id));
  return { arrangement: { ...arrangement, leftOut }, act: { kind: 'put-back' }, sources };
}
