import type { Book, ChapterId, CoverDesign, Paragraph, Tone } from './book';
import type { MatterPart, WrittenPart } from './matter';

/** Where she has cut a story in two: before the paragraph that opens with the words of this hash, or else this one. */
export interface Break {
  opening: string;
  paragraph: number;
  title?: string;
}

/** How the story of one answer stands among the others. */
export interface StoryShape {
  title?: string;
  /** The answer whose story it goes on with. */
  joins?: string;
  /** Those that it is never to be told with. */
  apartFrom?: string[];
  breaks?: Break[];
}

export type MatterChoice = WrittenPart | `without-${MatterPart}`;

/** What she has decided about her book, apart from the words of its stories. It holds answers only by id. */
export interface Arrangement {
  title: string | null;
  dedication: string | null;
  chapterTitles: Partial<Record<ChapterId, string>>;
  /** For each chapter that she has moved a story in or into, its answers in her order. */
  order: Partial<Record<ChapterId, string[]>>;
  leftOut: string[];
  cover: { design: CoverDesign; photoId: string | null } | null;
  /** Her chapters in order, if she has changed that. Those joined into one are joined by "+". */
  outline?: string;
  /** By answer. */
  stories?: Record<string, StoryShape>;
  matter?: Partial<Record<MatterChoice, string>>;
}

export const UNARRANGED: Arrangement = {
  title: null,
  dedication: null,
  chapterTitles: {},
  order: {},
  leftOut: [],
  cover: null,
};

/** The titles, dedication and cover, each by a name of its own. A chapter's title goes by its id. */
export type Choices = Partial<
  Record<'title' | 'dedication' | 'design' | 'photoId' | 'outline' | MatterChoice | ChapterId, string | null>
>;

/** Two wordings of a passage that cannot both stand. Each may begin with words that only show where it goes. */
export interface Doubt {
  /** Her answer has changed under her edit, or an edition was restored over it. */
  reason: 'answer' | 'edition';
  shown: Paragraph[];
  other: Paragraph[];
}

/** A story as she last left it. */
export interface Edit {
  id: string;
  /** The id that the first release gave the story, which proofs and drafts in browsers know it by. */
  storyId: string | null;
  /** Each of its answers as it read then, by id: what has changed in them since is merged in. */
  told: Record<string, string>;
  /** Without the lead-in. */
  paragraphs: Paragraph[];
  /** Null if she has not changed it, and empty if she took it out. */
  leadIn: string | null;
  doubts: Doubt[];
}

export interface Spot {
  stageId: ChapterId;
  position: number;
}

/** One act, with what it takes to show it and to undo it. */
export type Act =
  | { kind: 'edit'; before: Paragraph[]; after: Paragraph[] }
  | { kind: 'move'; before: Spot; after: Spot }
  | { kind: 'choice'; before: Choices; after: Choices }
  | {
      kind: 'story';
      what: 'title' | 'split' | 'join' | 'apart';
      answerId: string;
      before: StoryShape;
      after: StoryShape;
    }
  /** `parts` are the chapter and those that had been joined to it, and `position` is where it stood. */
  | { kind: 'chapter'; what: 'add' | 'join' | 'move'; parts: [ChapterId, ...ChapterId[]]; position: number }
  | { kind: 'leave-out' }
  | { kind: 'put-back' }
  /** `before` is the edition in which the book was kept first. */
  | { kind: 'restore'; before: number; after: number };

export interface Change {
  id: string;
  kind: Act['kind'];
  /** Her steward's name, or null for herself. */
  by: string | null;
  /** The question that its story answers. */
  story: string | null;
  answerIds: string[];
  before: string;
  after: string;
  at: string;
  undone: boolean;
}

export interface ThingToCheck {
  id: string;
  /** For a story told twice, `shown` is the later telling and `other` the first. */
  reason: Doubt['reason'] | 'retold';
  /** The question that its story answers. */
  story: string;
  shown: string;
  other: string;
}

export interface BookSoFar extends Book {
  leftOut: { answerId: string; opening: string }[];
  /** The ids of the stories that she has edited. */
  edited: string[];
  /** Every chapter, even one with no story yet. */
  outline: { id: ChapterId; title: string; stories: number }[];
  /** What she has written for the front and back, and the parts that she has turned off. */
  written: Partial<Record<WrittenPart, string>>;
  without: MatterPart[];
  /** How many things wait to be checked. */
  toCheck: number;
}

export interface EditionSummary {
  number: number;
  /** Written when she pressed Generate, or kept as it stood. */
  kind: 'written' | 'kept';
  tone: Tone;
  stories: number;
  title: string;
  /** The edition whose restoring had this one kept. */
  keptBefore: number | null;
  /** How the book differs from it now. Stories are named by their questions. */
  since: { reworded: string[]; added: number; rearranged: boolean };
  createdAt: string;
}

/** An answer that a paragraph came from. */
export interface Origin {
  answerId: string;
  question: string;
  text: string;
  sharedWithFamily: boolean;
  /** `from` is where in it the paragraph begins, in seconds: 0 if that is not known. */
  recording: { seconds: number; from: number } | null;
}
