import { z } from 'zod';
import { CUES } from '../commands';
import { MAX_ANSWER_CHARACTERS } from '../limits';
import { SOUND } from '../voice';
import { id } from './fields';

const wholeNumber = z
  .string()
  .regex(/^\d{1,12}$/, 'A place in a recording must be a whole number, from 0 up.')
  .transform(Number);

/** It becomes part of a file's name. */
export const takeName = z.object({
  id: z.string().regex(/^[\w-]{1,64}$/, 'A take’s id can be up to 64 letters, digits, hyphens and underscores.'),
});

export const newTake = z.object({
  questionId: id,
  startedAt: z.int().min(0).max(8.64e15),
  authorId: id,
  cue: z.enum(CUES).optional(),
});

export const soundPlace = z.object({
  offset: wholeNumber.refine(
    (offset) => offset % SOUND.frameBytes === 0,
    `Sound must start on a frame: the offset must be a multiple of ${SOUND.frameBytes}.`,
  ),
});

export const phraseStart = z.object({ start: wholeNumber });
export const phraseEnd = z.object({ end: wholeNumber });

export const handOver = z.object({
  shown: z.string().max(MAX_ANSWER_CHARACTERS),
  done: z.boolean().default(false),
  /** The browser listened for phrases, so if it sent none there are none. */
  cut: z.boolean().default(false),
});
