import type { LifeFact, PeopleAndYears, Someone } from '../../schema/life';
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

/** `unspoken` is something grave that she has not named. */
export const GRAVITIES = [
  'death',
  'exile',
  'violence',
  'illness',
  'estrangement',
  'shame',
  'first-telling',
  'unspoken',
] as const;
export type Gravity = (typeof GRAVITIES)[number];

/** An answer that tells nothing: she has forgotten, has told it already, declines, agrees, or is talking to the machine. */
export type Aside = 'forgot' | 'told' | 'declined' | 'willing' | 'talk';

export const SKETCH_TOPICS = [
  'birth',
  'raised',
  'siblings',
  'partners',
  'children',
  'work',
  'moves',
  'losses',
] as const;
export type SketchTopic = (typeof SKETCH_TOPICS)[number];

/** What the interviewer takes from one answer. */
export interface Hearing {
  rich: boolean;
  /** Long enough to be a story in itself. */
  story: boolean;
  /** It tells of a death, cruelty or danger, so the next question must not be light. */
  somber: boolean;
  /** It is grave enough that the interviewer must stay with it. */
  gravity?: Gravity;
  /** It may be grave, for all the rules can tell. */
  troubled: boolean;
  /** It has laughter or delight in it, and nothing somber. */
  cheerful: boolean;
  facts: LifeFact[];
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

/** What is said after something grave, or after an aside. */
export interface Staying {
  acknowledgements: Record<Gravity | Aside, string[]>;
  /** Each is joined to each of the questions, so that none need be asked twice. */
  openings: string[];
  consentOpenings: string[];
  questions: Record<Gravity, string[]>;
  /** For the one person whose death she has told. */
  onMourned: string[];
  onSeveral: string[];
  prompt: string;
  /** After violence or shame. */
  consentPrompt: string;
}

/** How the built-in interviewer hears an answer, and the words that it follows one up in. */
export interface InterviewRules {
  hear(text: string, topic?: SketchTopic): Hearing;
  soundsSomber(text: string): boolean;
  findTopic(label: string): { question: string; theme: Theme } | undefined;
  about: Record<Exclude<MentionKind, 'topic'>, Phrasings>;
  gentle: Phrasings;
  /** For someone who has died, when that is not what she has just told. */
  remembered: Phrasings;
  staying: Staying;
  sketch: Record<SketchTopic, { question: string; prompt: string }>;
  /** In place of the sketch's first question, if she has said where. */
  onBirthYear: string;
  /** "#" stands for a decade, such as 1970. */
  onDecade: string;
  /** For when she asks to tell more. */
  more: string[];
  /** The kind of mention that a relation makes. */
  kindOf(relation: string | null): MentionKind;
  labelOf(person: Someone): string;
  /** Whether a question speaks of the dead as living, or of kin that she never had. */
  contradicts(question: string, life: Pick<PeopleAndYears, 'people' | 'never'>): boolean;
  /** By cue. */
  onRemarks: Record<string, string[]>;
  returns: string[];
  invitations: string[];
  prompt: string;
}
