import type { BookOwner, SignInLink } from './accounts';
import type { Photo } from './book';
import type { Change } from './editing';
import type { StageProgress } from './progress';
import type { StageId } from './stages';
import type { Translation } from './translations';

export const MAX_MEMBERS = 30;
export const MAX_NOTE_LENGTH = 2000;
export const MAX_QUESTION_LENGTH = 400;

/** On the book's routes, a query parameter naming the author whose steward or helper is asking. */
export const STEWARD_PARAMETER = 'story';

/** What a helper can do: record a story, keep it private, fix a spelling, bring files, set up calls, and translate. */
export const HELPS = ['story', 'private', 'spelling', 'files', 'phone', 'translation'] as const;
export type Help = (typeof HELPS)[number];

export interface HelperAction {
  by: string;
  action: string;
  at: string;
  kind: Help;
  /** The answer or the correction. Null for files, and once it has been undone. */
  subjectId: string | null;
  /** The story's question, or the two spellings. */
  about: string | null;
  /** How the story, or what was typed of its translation, begins. */
  opening: string | null;
}

export interface Member {
  id: string;
  name: string;
  email: string;
  joined: boolean;
  /** The invitation's link no longer works. */
  expired: boolean;
  steward: boolean;
  helper: boolean;
}

/** Times are ISO strings. */
export interface Note {
  id: string;
  answerId: string;
  question: string;
  from: string;
  text: string;
  createdAt: string;
  read: boolean;
  reply: string | null;
}

export interface FamilyQuestion {
  id: string;
  stageId: StageId;
  from: string;
  question: string;
  state: 'waiting' | 'answered' | 'passed';
  photoId: string | null;
  /** In her own view: it touches a topic that she has ruled out, so it is asked only if she picks it. */
  heldBack?: boolean;
}

export interface Spelling {
  id: string;
  from: string;
  written: string;
  suggested: string;
}

/** An author's view of her own circle. */
export interface Family {
  members: Member[];
  /** Who gave her Reminis, if they are not yet invited. */
  givers: { name: string; email: string }[];
  notes: Note[];
  /** Only those that are waiting. */
  questions: FamilyQuestion[];
  spellings: Spelling[];
  stewardActions: { by: string; action: string; at: string; change?: Change }[];
  helperActions: HelperAction[];
}

export interface CircleSummary {
  authorId: string;
  authorName: string;
  steward: boolean;
  helper: boolean;
  /** She lets them buy printed copies. */
  mayOrder: boolean;
  digest: boolean;
}

export interface SharedStory {
  id: string;
  stageId: StageId;
  question: string;
  text: string;
  /** Of the story as the family's edition of the book tells it. */
  translation?: Translation;
  toldAt: string;
  /** The recording's length, or 0. */
  seconds: number;
  photos: Photo[];
  /** Only the reader's own. */
  notes: Pick<Note, 'id' | 'text' | 'createdAt' | 'reply'>[];
}

/** A member's view of an author. */
export interface Circle extends CircleSummary {
  /** Whether her plan includes the book, and so its family editions. */
  hasBook: boolean;
  progress: StageProgress[];
  /** Newest first. */
  stories: SharedStory[];
  /** Only the reader's own. */
  questions: FamilyQuestion[];
  spellings: (Omit<Spelling, 'from'> & { state: 'waiting' | 'used' | 'declined' })[];
}

export interface Invitation extends Pick<SignInLink, 'firstProof'> {
  authorName: string;
  name: string;
}

export interface Stewarded extends BookOwner {
  /** Changes whenever the book or an answer does, so that an open page knows to read again. */
  stamp: string;
}

/** A helper's view of an author. */
export interface Helped
  extends Pick<BookOwner, 'id' | 'firstName' | 'lastName' | 'language' | 'subscriptionTier' | 'isPremium'> {
  helperId: string;
  progress: StageProgress[];
  /** The latest that were recorded with this helper, and are not private. */
  stories: { id: string; question: string }[];
}
