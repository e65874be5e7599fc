import { z } from 'zod';
import { ANSWER_STATUSES, collapseWhitespace, MANNERS } from '../answers';
import { MAX_TITLE_LENGTH } from '../book';
import { MAX_ANSWER_CHARACTERS } from '../limits';
import { id, oneLine, untidied } from './fields';

const TITLE_TOO_LONG = `A title can be at most ${MAX_TITLE_LENGTH} characters.`;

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
  manner: z.enum(MANNERS).optional(),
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
    error: 'Give a questionId, or a stageId for a story of her own.',
  });

export const answerEdit = z.object({ originalTranscript: answerText, ...writeFields });
