import type { MentionKind, MentionTone } from '../../schema/mentions';
import type { Theme } from '../../schema/themes';

/** A person, place or event in an answer. */
export interface Mention {
  /** The same for every way of saying it: "Mom" and "my mother" are both `mother`. */
  subject: string;
  /** As a question would put it: "your sister Ruth". */
  label: string;
  /** What a named person is to her: `sister`. */
  relation: string | null;
  kind: MentionKind;
  tone: MentionTone;
  weight: number;
}

/** Below this weight a mention is too slight or too unsure to ask about. */
export const WORTH_ASKING = 3;

/** A sentence or detail that can be asked about straight away, but would mean little to her later. */
export interface Remark<Cue extends string = string> {
  cue: Cue;
  subject: string;
  /** Opens the question: "You mentioned the barn." */
  reminder: string;
}

/** What the interviewer takes from one answer. */
export interface Hearing {
  rich: boolean;
  /** Long enough to be a story in itself. */
  story: boolean;
  /** It tells of a death, cruelty or danger, so the next question must not be light. */
  somber: boolean;
  /** The most promising first. */
  mentions: Mention[];
  /** Things she said that invite a question. None are taken from a somber answer. */
  remarks: Remark[];
}

export interface Phrasings {
  theme: Theme;
  /** "#" stands for the person or place. None may assume that a person is living, dead, male or female. */
  questions: string[];
  prompt: string;
}

/** How the built-in interviewer hears an answer, and the words that it follows one up in. */
export interface InterviewRules {
  hear(text: string): Hearing;
  soundsSomber(text: string): boolean;
  findTopic(label: string): { question: string; theme: Theme } | undefined;
  about: Record<Exclude<MentionKind, 'topic'>, Phrasings>;
  gentle: Phrasings;
  /** By cue. */
  onRemarks: Record<string, string[]>;
  returns: string[];
  invitations: string[];
  prompt: string;
}
