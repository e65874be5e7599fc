import { z } from 'zod';
import { m } from '#messages';
import { STEERS } from '../answers';
import { THEMES } from '../themes';
import { answerText, writeFields } from './answers';
import { id } from './fields';

export const newConversation = z.object({ stageId: id });

export const nextQuestionRequest = z.object({
  conversationId: id,
  skipCurrentTopic: z.boolean().default(false),
  /** The one on her screen, so that a skip cannot fall on a family question that has only just arrived. */
  questionId: id.optional(),
  steer: z.enum(STEERS).optional(),
});

export const interviewAnswer = z.object({
  conversationId: id,
  questionId: id,
  responseText: answerText,
  ...writeFields,
});

const NAME_OR_TOPIC = { error: () => m.fault_interview_type_name_or() };

export const topicToAvoid = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('theme'), value: z.enum(THEMES, { error: () => m.fault_interview_choose_one_of() }) }),
  z.object({ kind: z.literal('question'), value: id }),
  z.object({
    kind: z.literal('subject'),
    value: z
      .string(NAME_OR_TOPIC)
      .trim()
      .max(80, { error: () => m.fault_interview_keep_it_to() })
      .regex(/[\p{L}\p{N}]/u, NAME_OR_TOPIC),
  }),
]);

export type TopicToAvoid = z.infer<typeof topicToAvoid>;
