import { z } from 'zod';
import { MAX_CAPTION_LENGTH } from '../photos';
import { oneLine, untidied } from './fields';

export const photoCopy = z.object({ size: z.enum(['small', 'full'], 'A photo’s size is "small" or "full".') });

const copy = z.instanceof(Blob, { error: 'Send a photo as a form with two JPEG files, "small" and "full".' });
export const photoUpload = z.object({ small: copy, full: copy });

/** Blank clears it. */
export const photoCaption = z.object({
  caption: untidied(MAX_CAPTION_LENGTH, `A caption can be at most ${MAX_CAPTION_LENGTH} characters`)
    .overwrite(oneLine)
    .max(MAX_CAPTION_LENGTH, `A caption can be at most ${MAX_CAPTION_LENGTH} characters`),
});
