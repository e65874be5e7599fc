import { unwrapped } from './lines';
import type { StageId } from './stages';
import type { Theme } from './themes';

/** A story of her `own` answers no question, and nor does one that was `brought` from a file. */
export const QUESTION_ORIGINS = ['bank', 'follow-up', 'family', 'own', 'brought'] as const;
export type QuestionOrigin = (typeof QUESTION_ORIGINS)[number];

/** These take none of a stage's 50 places. */
export const UNCOUNTED_ORIGINS: QuestionOrigin[] = ['family', 'brought'];
export const isCounted = ({ origin }: { origin: QuestionOrigin }): boolean => !UNCOUNTED_ORIGINS.includes(origin);
export const isUnasked = ({ origin }: { origin: QuestionOrigin }): boolean => origin === 'own' || origin === 'brought';

export interface Question {
  id: string;
  question: string;
  prompt: string;
  order: number;
  questionStageId: StageId;
  origin: QuestionOrigin;
  theme: Theme | null;
  /** The photo that a relative sent with it. */
  photoId?: string;
  /** Said before the question, after something grave. */
  acknowledgement?: string;
  /** It asks whether she wants to go on with this answer, and who may read it. */
  sensitiveAnswerId?: string;
}

export interface AskedQuestion extends Question {
  /** The person, place or event that it asks about, if it names one: "your sister Ruth". */
  subject?: string;
}

export interface InterviewQuestion extends AskedQuestion {
  text: string;
  category: 'ai_conversation';
  conversationId: string;
}

export const STEERS = ['more', 'else', 'lighter'] as const;
export type Steer = (typeof STEERS)[number];

/** Stands as the question of a story of her own that has no title. */
export const OWN_STORY = 'A story of my own';
/** Stands in for a follow-up that quoted an answer since hidden or deleted. */
export const NEUTRAL_QUESTION = 'What else would you like to tell about this time?';

/** "recording" is a draft, whether spoken or typed. */
export const ANSWER_STATUSES = ['recording', 'complete'] as const;
export type AnswerStatus = (typeof ANSWER_STATUSES)[number];

/** What was `written` elsewhere and brought in is never tidied or rewritten. */
export const MANNERS = ['spoken', 'typed', 'written'] as const;
export type Manner = (typeof MANNERS)[number];

/** The book and her family, the book only, or herself only. */
export const VISIBILITIES = ['family', 'book', 'private'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** An answer as the API shows it, where it is called a response. */
export interface Answer {
  id: string;
  questionId: string;
  questionText: string;
  questionOrder: number;
  questionStageId: StageId;
  questionOrigin: QuestionOrigin;
  originalTranscript: string;
  processedSummary: string;
  aiSummary: null;
  recordingDuration: number;
  manner: Manner;
  /** What it was told in, as a BCP 47 tag. */
  language: string;
  status: AnswerStatus;
  visibility: Visibility;
  revision: number;
  createdAt: string;
  updatedAt: string;
}

/** Collapses white space. A blank line stays a paragraph break, and verse, recipes and lists keep their lines. */
export function collapseWhitespace(text: string): string {
  return text
    .replace(/\r\n?|[\v\u2028\u0085]/g, '\n')
    .split(/\n\s*\n|\u2029/)
    .map((paragraph) => {
      const lines = paragraph.split('\n').map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim());
      return unwrapped(lines.filter(Boolean)).join('\n');
    })
    .filter((paragraph) => /[^\s\p{Cf}]/u.test(paragraph))
    .join('\n\n');
}

/** Whether it is the gentle question that follows something grave. */
export const isStaying = (questionId: string): boolean => questionId.includes('.stay-');
