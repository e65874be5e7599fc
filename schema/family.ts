import type { BookOwner, SignInLink } from './accounts';
import type { Photo } from './book';
import type { Change } from './editing';
import type { StageProgress } from './progress';
import type { StageId } from './stages';

export const MAX_MEMBERS = 30;
export const MAX_NOTE_LENGTH = 2000;
export const MAX_QUESTION_LENGTH = 400;

/** On the book's routes, a query parameter naming the author whose steward is asking. */
export const STEWARD_PARAMETER = 'story';

export interface Member {
  id: string;
  name: string;
  email: string;
  joined: boolean;
  /** The invitation's link no longer works. */
  expired: boolean;
  steward: boolean;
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
}

export interface CircleSummary {
  authorId: string;
  authorName: string;
  steward: boolean;
  digest: boolean;
}

export interface SharedStory {
  id: string;
  stageId: StageId;
  question: string;
  text: string;
  toldAt: string;
  /** The recording's length, or 0. */
  seconds: number;
  photos: Photo[];
  /** Only the reader's own. */
  notes: Pick<Note, 'id' | 'text' | 'createdAt' | 'reply'>[];
}

/** A member's view of an author. */
export interface Circle extends CircleSummary {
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
