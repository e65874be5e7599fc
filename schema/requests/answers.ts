import { z } from 'zod';
import { m } from '#messages';
import { ANSWER_STATUSES, collapseWhitespace, MANNERS } from '../answers';
import { MAX_TITLE_LENGTH } from '../book';
import { MAX_ANSWER_CHARACTERS } from '../limits';
import { id, language, oneLine, untidied } from './fields';

const TITLE_TOO_LONG = { error: () => m.fault_answers_title_too_long({ most: MAX_TITLE_LENGTH }) };

const draftText = z
  .string()
  .max(MAX_ANSWER_CHARACTERS, { error: () => m.fault_answers_answer_too_long({ most: MAX_ANSWER_CHARACTERS }) });

export const answerText = z
  .string()
  .overwrite(collapseWhitespace)
  .min(1, { error: () => m.fault_no_words() })
  .pipe(draftText);

/** What any write to an answer may carry besides its text. */
export const writeFields = {
  recordingDuration: z
    .number()
    .min(0)
    .max(1_000_000)
    .transform((seconds) => Math.round(seconds))
    .nullish(),
  manner: z.enum(MANNERS).optional(),
  language: language.optional(),
  writeId: id.optional(),
  baseRevision: z.int().min(0).optional(),
};

export const newDraft = z.object({ questionId: id });

export const autosave = z.object({
  originalTranscript: draftText,
  status: z.enum(ANSWER_STATUSES).default('recording'),
  ...writeFields,
});

/** With a stage and no question, it is a story of her own. */
export const newAnswer = z
  .object({
    questionId: id.optional(),
    stageId: id.optional(),
    title: untidied(MAX_TITLE_LENGTH, TITLE_TOO_LONG)
      .overwrite(oneLine)
      .max(MAX_TITLE_LENGTH, TITLE_TOO_LONG)
      .optional(),
    originalTranscript: answerText,
    ...writeFields,
  })
  .refine(({ questionId, stageId }) => questionId ?? stageId, {
    path: ['questionId'],
    error: () => m.fault_answers_give_questionid_or(),
  });

export const answerEdit = z.object({ originalTranscript: answerText, ...writeFields });
