import { z } from 'zod';
import { collapseWhitespace } from '../answers';
import { COVER_DESIGNS, MAX_DEDICATION_LENGTH, MAX_TITLE_LENGTH } from '../book';
import { MAX_ANSWER_CHARACTERS, MAX_STORY_CHARACTERS } from '../limits';
import { STAGE_IDS } from '../stages';
import { id } from './fields';

export const CONTENT_TOO_LONG = `Text to be typeset can be at most ${MAX_STORY_CHARACTERS.toLocaleString('en-US')} characters.`;

export const download = z.object({ content: z.string().nullish(), largePrint: z.boolean().default(false) });
export type Download = z.output<typeof download>;

export const bookFile = z.object({ format: z.enum(['pdf', 'word']) });

/** Blank clears it. */
const wording = (label: string, maxLength: number) =>
  z
    .string()
    .overwrite((text) => collapseWhitespace(text).replaceAll('\n\n', ' '))
    .max(maxLength, `${label} can be at most ${maxLength} characters`)
    .nullable()
    .transform((text) => text || null);

export const bookChange = z
  .object({
    title: wording('The title', MAX_TITLE_LENGTH),
    dedication: wording('The dedication', MAX_DEDICATION_LENGTH),
    chapterTitles: z.partialRecord(z.enum(STAGE_IDS), wording('A chapter’s title', MAX_TITLE_LENGTH)),
    cover: z.object({ design: z.enum(COVER_DESIGNS), photoId: id.nullable() }).partial(),
  })
  .partial();
export type BookChange = z.output<typeof bookChange>;

const paragraphText = z
  .string()
  .overwrite(collapseWhitespace)
  .max(
    MAX_ANSWER_CHARACTERS,
    `A paragraph can be at most ${MAX_ANSWER_CHARACTERS.toLocaleString('en-US')} characters.`,
  );

/** With `was`, the paragraph is found by its words, so that an edit elsewhere in the story is no obstacle. */
const paragraphEdit = z.object({ paragraph: z.int().min(0), text: paragraphText, was: z.string().optional() });
export type ParagraphEdit = z.output<typeof paragraphEdit>;

/** One paragraph, with any others of the story under `more`. */
export const storyEdit = paragraphEdit.extend({
  more: z.array(paragraphEdit).max(500).default([]),
  /** Its listening code goes on playing, whatever this cuts. */
  keepCode: z.boolean().default(false),
});
export type StoryEdit = z.output<typeof storyEdit>;

export const ruling = z.object({ keep: z.enum(['shown', 'other']) });

/** With `exactly`, titles and order that she has set since the edition are taken back too. */
export const restoring = z.object({ exactly: z.boolean().default(false) });

/** With no position, it goes at the chapter's end. */
export const move = z.object({ stageId: z.enum(STAGE_IDS), position: z.int().min(0).optional() });
export type Move = z.output<typeof move>;

export const citation = z.object({ text: paragraphText, sources: z.array(id).max(50) });
