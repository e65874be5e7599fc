import type { Book, CoverDesign, Tone } from './book';
import type { StageId } from './stages';

/** What she has decided about her book, apart from the words of its stories. It holds answers only by id. */
export interface Arrangement {
  title: string | null;
  dedication: string | null;
  chapterTitles: Partial<Record<StageId, string>>;
  /** For each chapter that she has moved a story in or into, its answers in her order. */
  order: Partial<Record<StageId, string[]>>;
  leftOut: string[];
  cover: { design: CoverDesign; photoId: string | null } | null;
}

export const UNARRANGED: Arrangement = {
  title: null,
  dedication: null,
  chapterTitles: {},
  order: {},
  leftOut: [],
  cover: null,
};

export interface BookSoFar extends Book {
  leftOut: { answerId: string; opening: string }[];
}

export interface EditionSummary {
  number: number;
  /** Written when she pressed Generate, or kept as it stood. */
  kind: 'written' | 'kept';
  tone: Tone;
  stories: number;
  createdAt: string;
}

/** An answer that a paragraph came from. */
export interface Origin {
  answerId: string;
  question: string;
  text: string;
  /** `from` is where in it the paragraph begins, in seconds: 0 if that is not known. */
  recording: { seconds: number; from: number } | null;
}
