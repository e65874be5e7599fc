import { z } from 'zod';
import { PHOTO_LAYOUTS } from '../book';
import { MAX_CAPTION_LENGTH, MOST_TRIMMED } from '../photos';
import { oneLine, untidied } from './fields';

export const photoCopy = z.object({
  size: z.enum(['small', 'medium', 'full', 'original'], 'A photo’s size is "small", "medium", "full" or "original".'),
});

const copy = z.instanceof(Blob, { error: 'Send a photo as a form with two JPEG files, "small" and "full".' });
export const photoUpload = z.object({ small: copy, medium: copy.optional(), full: copy });

const trim = z.coerce.number().int().min(0).max(MOST_TRIMMED);
export const framing = z.object({
  turns: z.coerce.number().int().min(0).max(3),
  left: trim,
  right: trim,
  top: trim,
  bottom: trim,
});

/** A blank caption clears it. */
export const photoChange = z
  .object({
    layout: z.enum(PHOTO_LAYOUTS),
    caption: untidied(MAX_CAPTION_LENGTH, `A caption can be at most ${MAX_CAPTION_LENGTH} characters`)
      .overwrite(oneLine)
      .max(MAX_CAPTION_LENGTH, `A caption can be at most ${MAX_CAPTION_LENGTH} characters`),
  })
  .partial()
  .refine((change) => Object.keys(change).length > 0, 'Give a caption or a layout.');
export type PhotoChange = z.output<typeof photoChange>;
