import { m } from '#messages';

/** A deed is stored under its English words, and put into her language as she reads it. */
const DEEDS = {
  'Recorded a story with you': m.deed_recorded,
  'Marked a story “Only me”': m.deed_private,
  'Fixed a spelling': m.deed_spelling,
  'Typed or corrected a translation': m.deed_translation,
  'Changed your telephone number or the times of your calls': m.deed_phone,
  'Accepted a story that was told by telephone': m.deed_accepted,
  'Downloaded the audiobook': m.deed_audiobook,
  'Downloaded the archive': m.deed_archive,
  'Downloaded the book': m.deed_book,
  'Downloaded the small book': m.deed_small_book,
  'Downloaded a proof': m.deed_proof,
  'Ordered printed copies': m.deed_ordered,
  'Had the book written': m.deed_written,
  'Changed the titles, dedication or cover': m.deed_titles,
  'Edited a paragraph': m.deed_edited,
  'Undid the edits to a story': m.deed_undid_edits,
  'Moved a story': m.deed_moved_story,
  'Left a story out': m.deed_left_out,
  'Changed a story’s title': m.deed_story_title,
  'Split a story': m.deed_split,
  'Joined two stories': m.deed_joined_stories,
  'Added a chapter': m.deed_added_chapter,
  'Moved a chapter': m.deed_moved_chapter,
  'Joined two chapters': m.deed_joined_chapters,
  'Put a story back': m.deed_put_back,
  'Chose between two wordings': m.deed_chose,
  'Undid a change': m.deed_undid,
  'Kept an edition': m.deed_kept,
  'Restored an earlier edition': m.deed_restored,
  'Changed the book’s second language': m.deed_language,
  'Undid a translation': m.deed_undid_translation,
};

export type Deed = keyof typeof DEEDS;

export function wordDeed(stored: string): string {
  const [, what, name] = /^(Brought in|Took back) the file “(.*)”$/s.exec(stored) ?? [];
  if (name !== undefined) return what === 'Brought in' ? m.deed_brought({ name }) : m.deed_took_back({ name });
  return stored in DEEDS ? DEEDS[stored as Deed]() : stored;
}
