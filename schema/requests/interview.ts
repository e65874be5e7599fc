import { z } from 'zod';
import type { Question } from '../answers';
import { answerText, writeFields } from './answers';
import { id } from './fields';

export const newConversation = z.object({ stageId: id });

export const nextQuestionRequest = z.object({ conversationId: id, skipCurrentTopic: z.boolean().default(false) });

export const interviewAnswer = z.object({
  conversationId: id,
  questionId: id,
  responseText: answerText,
  ...writeFields,
});

export interface InterviewQuestion extends Question {
  text: string;
  category: 'ai_conversation';
  conversationId: string;
}
