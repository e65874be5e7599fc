import { z } from 'zod';
import { m } from '#messages';
import { PHOTO_LAYOUTS } from '../book';
import { MAX_CAPTION_LENGTH, MOST_TRIMMED } from '../photos';
import { oneLine, untidied } from './fields';

export const photoCopy = z.object({
  size: z.enum(['small', 'medium', 'full', 'original'], { error: () => m.fault_photos_photos_size_is() }),
});

const copy = z.instanceof(Blob, { error: () => m.fault_photos_send_photo_as() });
export const photoUpload = z.object({ small: copy, medium: copy.optional(), full: copy });

const trim = z.coerce.number().int().min(0).max(MOST_TRIMMED);
export const framing = z.object({
  turns: z.coerce.number().int().min(0).max(3),
  left: trim,
  right: trim,
  top: trim,
  bottom: trim,
});

export const caption = untidied(MAX_CAPTION_LENGTH, {
  error: () => m.fault_photos_caption_too_long({ most: MAX_CAPTION_LENGTH }),
})
  .overwrite(oneLine)
  .max(MAX_CAPTION_LENGTH, { error: () => m.fault_photos_caption_too_long({ most: MAX_CAPTION_LENGTH }) });

/** A blank caption clears it. */
export const photoChange = z
  .object({
    layout: z.enum(PHOTO_LAYOUTS),
    caption,
  })
  .partial()
  .refine((change) => Object.keys(change).length > 0, { error: () => m.fault_photos_give_caption_or() });
export type PhotoChange = z.output<typeof photoChange>;
