import { z } from 'zod';
import { m } from '#messages';
import { MAX_QUESTION_LENGTH } from '../family';
import { GIVER_PLACES } from '../prepared';
import { code, email, id, language, line, name, timeZone, type Words } from './fields';

const orBlank = <Field extends z.ZodType<string, string>>(field: Field) =>
  z
    .preprocess(
      (given: string | null | undefined) => (typeof given === 'string' && !given.trim() ? null : given),
      field.nullish(),
    )
    .transform((value) => value ?? null);

const nameOrBlank = (label: Words) => orBlank(name(label)).transform((value) => value ?? '');

export const preparedDetails = z.object({
  firstName: nameOrBlank(m.label_first_name),
  lastName: nameOrBlank(m.label_last_name),
  email: orBlank(email),
  dateOfBirth: orBlank(z.string().max(20, { error: () => m.fault_birth_date_too_long() })),
  language: orBlank(language),
});

export const preparedPerson = z.object({
  name: name(m.label_name),
  relation: orBlank(line(m.label_relation, 40).toLowerCase()),
  dead: z.boolean().default(false),
});

export const preparedQuestion = z.object({
  question: line(m.label_your_question, MAX_QUESTION_LENGTH),
  photoId: orBlank(id),
});

/** The ids of items, and any of `name`, `dateOfBirth` and `language`. Whatever is not listed is dropped. */
export const preparedReview = z.object({ keep: z.array(id).max(100) });

export const giverChoice = z.object({ place: z.enum(GIVER_PLACES) });

/** `key` is the secret that went only to her mailbox. */
export const giftInHand = z.object({ code, key: z.string().max(200).optional() });

export const giftOpening = giftInHand.extend({
  firstName: name(m.label_first_name),
  lastName: nameOrBlank(m.label_last_name),
  email,
  timeZone: timeZone.optional().catch(undefined),
});
export type GiftOpening = z.output<typeof giftOpening>;
