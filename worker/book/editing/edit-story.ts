import { m } from '#messages';
import { joinParagraphs, type Paragraph } from '../../../schema/book';
import { MAX_ANSWER_CHARACTERS } from '../../../schema/limits';
import type { ParagraphEdit, StoryEdit } from '../../../schema/requests/book';
import type { Database } from '../../platform/database';
import { notFound, Refusal } from '../../platform/refusal';
import type { Draft } from '../assemble';
import type { DraftStory } from '../edited';
import { merge } from '../merge/merge';
import { doubtsIn, retellingsIn, thingsToCheck } from '../things-to-check';
import type { Shown } from '../threads';
import { leadInAsStored } from '../told';
import type { Outcome } from './change';
import { markEditsUndone } from './history';
import { joinTellings, keepApart } from './shapes';
import { cutsMade, editAct, editsWithout, inTurn, reword, unedited, withoutLeadIn } from './wording';

/** With her answers and what it replaced, a story must fit one row of the database. */
const MAX_EDITED_CHARACTERS = 2 * MAX_ANSWER_CHARACTERS;

/** Nothing if the story already reads as she wants it to. */
function findParagraph({ paragraphs }: Shown, { paragraph, text, was }: ParagraphEdit): Paragraph | undefined {
  const found = [paragraphs[paragraph], ...paragraphs].find(
    (one) => was === undefined || one?.text === was || one?.text === leadInAsStored(was),
  );
  if (found) return found.text === text ? undefined : found;
  if (was === undefined) throw notFound('Paragraph');
  if (text !== '' && `\n\n${joinParagraphs(paragraphs)}\n\n`.includes(`\n\n${text}\n\n`)) return undefined;
  throw new Refusal('edit_conflict', m.book_paragraph_changed());
}

function retyped({ paragraphs }: DraftStory, typed: Map<Paragraph | undefined, string>): Paragraph[] {
  return paragraphs.flatMap((old): Paragraph[] => {
    const { kind, sources } = old;
    const texts = kind === 'lead-in' ? typed.get(old)?.replace(/\n+/g, ' ') : typed.get(old);
    return texts?.split('\n\n').flatMap((text) => (text ? { kind, text, sources, writer: 'author' } : [])) ?? [old];
  });
}

/** Blank text removes a paragraph. A blank line in it makes two. */
export function editStory(
  { manuscript }: Draft,
  story: Shown,
  { more, keepCode, ...first }: StoryEdit,
  now: Date,
): Outcome {
  const typed = new Map([first, ...more].map((edit) => [findParagraph(story, edit), edit.text]));
  if (story.thread.every((telling) => withoutLeadIn(retyped(telling, typed)).length === 0)) {
    const message = m.book_story_would_be_empty();
    throw new Refusal('invalid_input', message, { field: 'text' });
  }
  const touched = story.tellings.filter(({ paragraphs }) => paragraphs.some((one) => typed.has(one)));
  return inTurn(manuscript, touched, (sofar, telling) => {
    const paragraphs = retyped(telling, typed);
    if (joinParagraphs(paragraphs).length > MAX_EDITED_CHARACTERS) {
      throw new Refusal('too_large', m.book_story_too_long({ most: MAX_EDITED_CHARACTERS }));
    }
    const cuts = cutsMade(sofar, telling, paragraphs, now).map((cut) => ({
      ...cut,
      pausesCode: cut.pausesCode && !keepCode,
    }));
    return { ...reword(sofar, { ...telling, paragraphs }, cuts), ...editAct(telling, paragraphs) };
  });
}

export function undoEdits(db: Database, { manuscript }: Draft, { tellings, ending }: Shown): Outcome {
  const outcome = inTurn(manuscript, [...new Set([...tellings, ...ending])], (sofar, telling) => ({
    edits: editsWithout(sofar, telling.sources),
    cuts: sofar.cuts.filter(({ answerId }) => !telling.sources.includes(answerId)),
    ...editAct(telling, unedited(sofar, telling.sources)),
  }));
  return { ...outcome, statements: [markEditsUndone(db, manuscript.author.id, outcome.sources ?? [])] };
}

/** Settles one of the things to check. */
export async function settle(draft: Draft, id: string, keep: 'shown' | 'other'): Promise<Outcome> {
  const found = [...doubtsIn(draft), ...retellingsIn(draft)][
    (await thingsToCheck(draft)).findIndex((thing) => thing.id === id)
  ];
  if (!found) throw new Refusal('not_found', m.book_settled_already());
  if ('again' in found) {
    return keep === 'other'
      ? joinTellings(draft, found.again, found.first)
      : keepApart(draft, found.again, found.first.sources, 'apart');
  }
  const { story, doubt } = found;
  const versions = { base: doubt.shown, ours: story.paragraphs, theirs: doubt.other };
  const { paragraphs, doubts: raised } =
    keep === 'other' ? merge(versions, { insist: true, excerpt: true }) : { ...story, doubts: [] };
  // What she has typed there since was not among the two that she chose from.
  const doubts = [
    ...story.doubts.filter((one) => one !== doubt),
    ...raised.map((one) => ({ ...one, reason: doubt.reason })),
  ];
  return { ...reword(draft.manuscript, { ...story, paragraphs, doubts }), ...editAct(story, paragraphs) };
}
