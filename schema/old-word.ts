import { m } from '#messages';

/** The worker holds a .doc in memory several times over while it reads it. */
export const MAX_OLD_WORD_BYTES = 12 * 2 ** 20;
export const oldWordTooLarge = (): string => m.old_word_too_large({ megabytes: MAX_OLD_WORD_BYTES / 2 ** 20 });

/** What stands in the body where a note is referred to, and where a picture is. Unicode keeps these two for such use. */
export const [NOTE_PLACE, PICTURE_PLACE] = ['\ufdd0', '\ufdd1'];

/** What a .doc holds. `\n` ends a paragraph, U+2028 a line within one, and a tab a table's cell. */
export interface OldWord {
  body: string;
  boxes: string;
  footnotes: string[];
  endnotes: string[];
  pictures: { type: string; base64: string }[];
}
