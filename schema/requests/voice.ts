import { z } from 'zod';
import { m } from '#messages';
import { CUES } from '../commands';
import { MAX_ANSWER_CHARACTERS } from '../limits';
import { SOUND } from '../voice';
import { id, language } from './fields';

const wholeNumber = z
  .string()
  .regex(/^\d{1,12}$/, { error: () => m.fault_voice_place_in_recording() })
  .transform(Number);

/** It becomes part of a file's name. */
export const takeName = z.object({
  id: z.string().regex(/^[\w-]{1,64}$/, { error: () => m.fault_voice_takes_id_too_long() }),
});

export const newTake = z.object({
  questionId: id,
  startedAt: z.int().min(0).max(8.64e15),
  authorId: id,
  cue: z.enum(CUES).optional(),
  /** Of this story, when it is not her own. */
  language: language.optional(),
});

export const soundPlace = z.object({
  offset: wholeNumber.refine((offset) => offset % SOUND.frameBytes === 0, {
    error: () => m.fault_voice_sound_must_start({ frameBytes: SOUND.frameBytes }),
  }),
});

export const phraseStart = z.object({ start: wholeNumber });
export const phraseEnd = z.object({ end: wholeNumber });

export const handOver = z.object({
  shown: z.string().max(MAX_ANSWER_CHARACTERS),
  done: z.boolean().default(false),
  /** The browser listened for phrases, so if it sent none there are none. */
  cut: z.boolean().default(false),
});
