import { z } from 'zod';
import { m } from '#messages';
import { VISIBILITIES } from '../answers';
import { IMPORT_KINDS, MAX_BROUGHT_TITLE_LENGTH, MAX_IMPORTED_STORIES, STORIES_AT_ONCE } from '../bring';
import { MAX_QUESTION_LENGTH } from '../family';
import { OPENING_CHARACTERS } from '../life';
import { MAX_ANSWER_CHARACTERS } from '../limits';
import { STAGE_IDS } from '../stages';
import { id, line, oneLine, untidied } from './fields';
import { caption } from './photos';

const TITLE_TOO_LONG = { error: () => m.fault_answers_title_too_long({ most: MAX_BROUGHT_TITLE_LENGTH }) };
const TOO_MANY_STORIES = { error: () => m.fault_bring_you_can_bring({ most: MAX_IMPORTED_STORIES }) };

const storyChoice = z.object({
  title: z.string().max(MAX_BROUGHT_TITLE_LENGTH, TITLE_TOO_LONG).optional(),
  stageId: z.enum(STAGE_IDS).nullable(),
  leftOut: z.boolean().default(false),
  joined: z.boolean().default(false),
});

export const newImport = z.object({
  name: line(m.label_files_name, 255),
  kind: z.enum(IMPORT_KINDS),
  bytes: z.int().min(1),
  batch: id,
  visibility: z.enum(VISIBILITIES).default('family'),
  choices: z.array(storyChoice).max(MAX_IMPORTED_STORIES, TOO_MANY_STORIES).default([]),
});
export type NewImport = z.output<typeof newImport>;

const place = z.coerce.number().int().min(0).max(MAX_IMPORTED_STORIES, TOO_MANY_STORIES);
export const storyPlace = z.object({ place });
export const originalPart = z.object({ part: z.coerce.number().int().min(0) });

const title = untidied(MAX_BROUGHT_TITLE_LENGTH, TITLE_TOO_LONG)
  .overwrite(oneLine)
  .max(MAX_BROUGHT_TITLE_LENGTH, TITLE_TOO_LONG);

/** Only what cannot be printed goes. Her lines stay as they are. */
const writing = z
  .string()
  .max(MAX_ANSWER_CHARACTERS, { error: () => m.fault_bring_story_too_long({ most: MAX_ANSWER_CHARACTERS }) })
  .overwrite((text) =>
    text
      .split(/\n\s*\n/)
      .map((paragraph) => paragraph.split('\n').map((one) => one.replace(/\p{Cc}+/gu, ' ').trim()))
      .map((lines) => lines.filter(Boolean).join('\n'))
      .filter(Boolean)
      .join('\n\n'),
  )
  .min(1, { error: () => m.fault_bring_story_must_have() });

export const writtenStories = z.object({
  stories: z
    .array(z.object({ place, title, stageId: z.enum(STAGE_IDS), text: writing }))
    .min(1)
    .max(STORIES_AT_ONCE),
});
export type WrittenStory = z.output<typeof writtenStories>['stories'][number];

/** With no stage, it finds its chapter by what is said in it. */
export const recordedStory = z.object({ title, stageId: z.enum(STAGE_IDS).nullable() });
export type RecordedStory = z.output<typeof recordedStory>;

export const openings = z.object({
  stories: z
    .array(z.object({ title: z.string().max(MAX_BROUGHT_TITLE_LENGTH), opening: z.string().max(OPENING_CHARACTERS) }))
    .max(MAX_IMPORTED_STORIES, TOO_MANY_STORIES),
});
export type Opening = z.output<typeof openings>['stories'][number];

/** With no place, it goes to the tray. */
export const broughtPhoto = z.object({ caption: caption.default(''), place: place.optional() });

export const takingBack = z.object({ changed: z.literal('too').optional() });

export const trayChange = z
  .object({ caption, inAlbum: z.boolean() })
  .partial()
  .refine((change) => Object.keys(change).length > 0, { error: () => m.fault_bring_give_caption_or() });
export type TrayChange = z.output<typeof trayChange>;

export const photoQuestion = z.object({ question: line(m.label_question, MAX_QUESTION_LENGTH).optional() });
export const photoStory = z.object({ answerId: id });
