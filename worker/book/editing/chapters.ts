import { m } from '#messages';
import type { ChapterId } from '../../../schema/book';
import type { Act } from '../../../schema/editing';
import type { NewChapter } from '../../../schema/requests/book';
import { Refusal } from '../../platform/refusal';
import { newId } from '../../platform/tokens';
import type { Draft } from '../assemble';
import { withChoices } from '../decisions';
import { outlineOf, type Parts, withOutline } from '../outline';
import { answersIn, chapterHolding, partsOf, withHidden, withOrder } from './arrange';
import { findStory, type Outcome } from './change';

export const MOST_CHAPTERS = 60;

const refusal = (message: string): Refusal => new Refusal('invalid_input', message);

function locate(
  { manuscript: { arrangement } }: Draft,
  id: string,
): { outline: Parts[]; parts: Parts; position: number } {
  const [outline, parts] = [outlineOf(arrangement), partsOf(arrangement, id)];
  return { outline, parts, position: outline.findIndex(([first]) => first === parts[0]) };
}

/** An empty chapter goes at the end. One that is split from another comes after it. */
export function addChapter(draft: Draft, { title, from }: NewChapter): Outcome {
  const id: ChapterId = `own-${newId()}`;
  let arrangement = withChoices(draft.manuscript.arrangement, { [id]: title });
  const outline = outlineOf(arrangement);
  if (outline.length >= MOST_CHAPTERS)
    throw new Refusal('too_large', m.book_too_many_chapters({ most: MOST_CHAPTERS }));
  let position = outline.length;
  if (from) {
    const story = findStory(draft, from);
    const { stageId, threads } = chapterHolding(draft, story);
    if (story.at) throw refusal(m.book_split_story_stays());
    if (story.thread === threads[0]) throw refusal(m.book_begins_chapter_already());
    const old = locate(draft, stageId);
    const ordered = withHidden(draft, old.parts, threads.flatMap(answersIn), []);
    const cut = ordered.indexOf(answersIn(story.thread)[0] ?? '');
    arrangement = withOrder(withOrder(arrangement, stageId, ordered.slice(0, cut)), id, ordered.slice(cut));
    position = old.position + 1;
  }
  return {
    arrangement: withOutline(arrangement, outline.toSpliced(position, 0, [id])),
    act: { kind: 'chapter', what: 'add', parts: [id], position },
  };
}

/** With the one before it, whose title they then share. Joining twice is joining once. */
export function joinChapter(draft: Draft, id: string): Outcome {
  const { outline, parts, position } = locate(draft, id);
  const before = outline[position - 1];
  if (parts[0] !== id) return {};
  if (!before) throw refusal(m.book_first_chapter_join());
  return {
    arrangement: withOutline(draft.manuscript.arrangement, outline.toSpliced(position - 1, 2, [...before, ...parts])),
    act: { kind: 'chapter', what: 'join', parts, position },
  };
}

export function moveChapter(draft: Draft, id: string, to: number): Outcome {
  const { outline, parts, position } = locate(draft, id);
  return {
    arrangement: withOutline(draft.manuscript.arrangement, outline.toSpliced(position, 1).toSpliced(to, 0, parts)),
    act: { kind: 'chapter', what: 'move', parts, position },
  };
}

export function undoChapter(
  draft: Draft,
  { what, parts: [id, ...rest], position }: Act & { kind: 'chapter' },
): Outcome {
  if (what === 'move') return moveChapter(draft, id, position);
  if (what === 'add') return joinChapter(draft, id);
  const joined = locate(draft, id);
  if (joined.parts[0] === id) return {};
  const leaves = (part: ChapterId): boolean => part === id || rest.includes(part);
  const [stays, parted] = [joined.parts.filter((part) => !leaves(part)) as Parts, joined.parts.filter(leaves) as Parts];
  return {
    arrangement: withOutline(draft.manuscript.arrangement, joined.outline.toSpliced(joined.position, 1, stays, parted)),
    act: { kind: 'chapter', what: 'add', parts: parted, position: joined.position + 1 },
  };
}
