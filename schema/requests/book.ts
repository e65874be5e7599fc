import { z } from 'zod';
import { m } from '#messages';
import { collapseWhitespace } from '../answers';
import { COVER_DESIGNS, MAX_DEDICATION_LENGTH, MAX_TITLE_LENGTH } from '../book';
import { MAX_ANSWER_CHARACTERS, MAX_STORY_CHARACTERS } from '../limits';
import { MATTER_PARTS, MAX_MATTER_LENGTH, type WrittenPart } from '../matter';
import { matterName } from '../matter-names';
import { STAGE_IDS } from '../stages';
import { id, line, oneLine, type Words } from './fields';

export const contentTooLong = (): string => m.content_too_long({ most: MAX_STORY_CHARACTERS });

export const download = z.object({ content: z.string().nullish(), largePrint: z.boolean().default(false) });
export type Download = z.output<typeof download>;

export const bookFile = z.object({ format: z.enum(['pdf', 'word', 'epub']) });

const keepingLines = (text: string): string =>
  text
    .split(/[\r\n]+/)
    .map(oneLine)
    .filter(Boolean)
    .join('\n');

/** Blank clears it. */
const wording = (label: Words, maxLength: number, tidied = oneLine) =>
  z
    .string()
    .overwrite(tidied)
    .max(maxLength, { error: () => m.fault_too_long({ label: label(), most: maxLength }) })
    .nullable()
    .transform((text) => text || null);

const chapterId = z.union([z.enum(STAGE_IDS), z.templateLiteral(['own-', z.string().regex(/^[a-z0-9]{1,20}$/)])], {
  error: () => m.fault_not_a_chapter(),
});
const matter = (part: WrittenPart) => wording(() => matterName(part), MAX_MATTER_LENGTH, collapseWhitespace);

export const bookChange = z
  .object({
    title: wording(m.label_title, MAX_TITLE_LENGTH),
    dedication: wording(m.label_dedication, MAX_DEDICATION_LENGTH, keepingLines),
    chapterTitles: z.partialRecord(chapterId, wording(m.label_chapters_title, MAX_TITLE_LENGTH)),
    foreword: matter('foreword'),
    afterword: matter('afterword'),
    aboutAuthor: matter('aboutAuthor'),
    /** Turns parts of the front and back on and off. */
    include: z.partialRecord(z.enum(MATTER_PARTS), z.boolean()),
    cover: z.object({ design: z.enum(COVER_DESIGNS), photoId: id.nullable() }).partial(),
  })
  .partial();
export type BookChange = z.output<typeof bookChange>;

const paragraphText = z
  .string()
  .overwrite(collapseWhitespace)
  .max(MAX_ANSWER_CHARACTERS, { error: () => m.fault_book_paragraph_too_long({ most: MAX_ANSWER_CHARACTERS }) });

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
export const move = z.object({ stageId: chapterId, position: z.int().min(0).optional() });
export type Move = z.output<typeof move>;

export const storyTitle = z.object({ title: wording(m.label_storys_title, MAX_TITLE_LENGTH) });

/** The new story begins with this paragraph, which is found by its words if `was` gives them. */
export const storySplit = paragraphEdit.omit({ text: true });
export type StorySplit = z.output<typeof storySplit>;

/** With `from`, a story's key, it takes that story and those after it out of their chapter. */
export const newChapter = z.object({ title: line(m.label_chapters_title, MAX_TITLE_LENGTH), from: id.optional() });
export type NewChapter = z.output<typeof newChapter>;

export const chapterMove = z.object({ position: z.int().min(0) });

export const generation = z.object({ soFar: z.stringbool().default(false) });

export const citation = z.object({ text: paragraphText, sources: z.array(id).max(50) });
