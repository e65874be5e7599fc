import { z } from 'zod';
import { collapseWhitespace } from '../answers';
import { MAX_ANSWER_CHARACTERS } from '../limits';
import { SECOND_LANGUAGES } from '../translations';
import { id } from './fields';

export const secondLanguage = z.object({ language: z.enum(SECOND_LANGUAGES).nullable() });

const passage = z.object({
  original: z.string().max(2 * MAX_ANSWER_CHARACTERS),
  // A paragraph's translation is one paragraph.
  text: z
    .string()
    .max(2 * MAX_ANSWER_CHARACTERS, { abort: true })
    .overwrite((text) => collapseWhitespace(text).replaceAll('\n\n', '\n'))
    .min(1),
});

export const typedTranslation = z.object({
  /** Its key. */
  story: id,
  passages: z.array(passage).min(1).max(500),
  /** They have seen how it differs from the original, and it is right as it is. */
  confirmed: z.boolean().default(false),
});
export type TypedTranslation = z.output<typeof typedTranslation>;
