import { z } from 'zod';
import { ANSWER_STATUSES, collapseWhitespace } from '../answers';
import { MAX_ANSWER_CHARACTERS } from '../limits';
import { id } from './fields';

const draftText = z
  .string()
  .max(
    MAX_ANSWER_CHARACTERS,
    `An answer can be at most ${MAX_ANSWER_CHARACTERS.toLocaleString('en-US')} characters. Please shorten it, or tell the rest under another question.`,
  );

export const answerText = z
  .string()
  .overwrite(collapseWhitespace)
  .min(1, 'There are no words to save yet. Please speak or type your answer first.')
  .pipe(draftText);

/** What any write to an answer may carry besides its text. */
export const writeFields = {
  recordingDuration: z
    .number()
    .min(0)
    .max(1_000_000)
    .transform((seconds) => Math.round(seconds))
    .nullish(),
  writeId: id.optional(),
  baseRevision: z.int().min(0).optional(),
};

export const newDraft = z.object({ questionId: id });

export const autosave = z.object({
  originalTranscript: draftText,
  status: z.enum(ANSWER_STATUSES).default('recording'),
  ...writeFields,
});

export const newAnswer = z.object({ questionId: id, originalTranscript: answerText, ...writeFields });

export const answerEdit = z.object({ originalTranscript: answerText, ...writeFields });
