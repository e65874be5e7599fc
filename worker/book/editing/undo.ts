import { and, eq } from 'drizzle-orm';
import { m } from '#messages';
import { joinParagraphs, type Paragraph } from '../../../schema/book';
import { echoesCut, findCuts } from '../../../schema/cuts';
import type { Choices } from '../../../schema/editing';
import { changes } from '../../../schema/tables/book-decisions';
import { notFound, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import type { Draft } from '../assemble';
import { choicesIn } from '../decisions';
import { answersOf } from '../edited';
import type { Manuscript } from '../manuscript';
import { merge } from '../merge/merge';
import { choose, leaveOut, moveStory, putBack } from './arrange';
import { findStory, type Outcome } from './change';
import { undoChapter } from './chapters';
import { type ChangeRow, isVisible, selectChanges } from './history';
import { restoreEdition } from './restore';
import { undoShape } from './shapes';
import { cutsMade, editAct, inTurn, reword, type Wording, withoutLeadIn } from './wording';

function changedSince(): Refusal {
  return new Refusal('edit_conflict', m.book_changed_again());
}

/** Takes back just this edit, and leaves any made since to other words. */
function undoEdit(draft: Draft, sources: string[], before: Paragraph[], after: Paragraph[], now: Date): Outcome {
  const { manuscript } = draft;
  const stories = [...new Set(sources.flatMap((id) => draft.stories.get(id) ?? []))];
  const together = [...stories.map((story) => story.sources), ...manuscript.edits.map(answersOf)];
  const strays = together.some(
    (ids) => ids.some((id) => sources.includes(id)) && ids.some((id) => !sources.includes(id)),
  );
  if (strays || !sources.every((id) => draft.stories.has(id))) throw changedSince();

  const within = (some: Paragraph[], story: Wording): Paragraph[] =>
    some.filter((one) => one.sources.every((id) => story.sources.includes(id)));
  const whole = {
    sources,
    paragraphs: stories.flatMap((one) => one.paragraphs),
    doubts: stories.flatMap((one) => one.doubts),
  };
  // Tellings that are only read as one stay apart. Those that shared a paragraph become one again.
  const areApart = [before, after].every((some) => stories.flatMap((one) => within(some, one)).length === some.length);
  return inTurn<Wording>(manuscript, areApart ? stories : [whole], (sofar, story) =>
    takeBack(sofar, story, within(before, story), within(after, story), now),
  );
}

function takeBack(manuscript: Manuscript, story: Wording, before: Paragraph[], after: Paragraph[], now: Date): Outcome {
  const { sources } = story;
  const own = findCuts(joinParagraphs(before), joinParagraphs(after));
  // Only the words that this edit cut may come back with it.
  const cuts = manuscript.cuts.filter(
    (cut) => sources.includes(cut.answerId) && !own.some((one) => echoesCut(one.words, cut)),
  );
  const { paragraphs, doubts } = merge(
    { base: after, ours: story.paragraphs, theirs: before },
    { cuts, excerpt: true },
  );
  if (doubts.length > 0 || withoutLeadIn(paragraphs).length === 0) throw changedSince();
  const newCuts = cutsMade(manuscript, story, paragraphs, now).filter(({ pausesCode }) => pausesCode);
  return { ...reword(manuscript, { ...story, paragraphs }, newCuts), ...editAct(story, paragraphs) };
}

function undoChoices(draft: Draft, before: Choices, after: Choices): Outcome {
  const standing = choicesIn(draft.manuscript.arrangement);
  const names = (Object.keys(after) as (keyof Choices)[]).filter((name) => (standing[name] ?? null) === after[name]);
  if (names.length === 0) throw changedSince();
  return choose(draft, Object.fromEntries(names.map((name) => [name, before[name]])));
}

function reverse(services: Services, draft: Draft, { act, sources }: ChangeRow): Outcome | Promise<Outcome> {
  const [answerId = ''] = sources;
  const story = draft.stories.get(answerId);
  switch (act.kind) {
    case 'edit':
      return undoEdit(draft, sources, act.before, act.after, services.now());
    case 'choice':
      return undoChoices(draft, act.before, act.after);
    case 'restore':
      return restoreEdition(services, draft, act.before, { exactly: true, undoing: act.after });
    case 'leave-out':
      return story ? {} : putBack(draft, answerId, ...sources);
    case 'put-back':
      return story ? leaveOut(draft, [...story.sources, ...sources]) : {};
    case 'move':
      if (!story) throw changedSince();
      return moveStory(draft, findStory(draft, answerId), act.before);
    case 'chapter':
      return undoChapter(draft, act);
    case 'story':
      return undoShape(draft, act) ?? Promise.reject(changedSince());
  }
}

/** Undoing is an act of its own, so it too can be undone. */
export async function undoChange(services: Services, draft: Draft, id: string): Promise<Outcome> {
  const { db } = services;
  const { author, told } = draft.manuscript;
  const [change] = await selectChanges(db, author.id, id);
  if (!change || !isVisible(change, told)) throw notFound('Change');
  if (change.undone) return {};
  const { statements = [], ...outcome } = await reverse(services, draft, change);
  const done = db
    .update(changes)
    .set({ undone: true })
    .where(and(eq(changes.authorId, author.id), eq(changes.id, id)));
  return { ...outcome, statements: [...statements, done] };
}
