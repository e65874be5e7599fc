import type { Paragraph } from './book';

/** The languages that a book can be translated into: those in which it has words of its own. */
export const SECOND_LANGUAGES = ['en', 'es'] as const;
export type SecondLanguage = (typeof SECOND_LANGUAGES)[number];

/** A model, a model whose work somebody has corrected, or people alone. */
export type Translator = 'model' | 'corrected' | 'people';

/** A story in another language than she told it in. It is never among her own paragraphs. */
export interface Translation {
  by: Translator;
  /** Of its title and its opening. */
  language: string;
  title?: string;
  paragraphs: Required<Pick<Paragraph, 'kind' | 'text' | 'language'>>[];
}

/** How a translation fails to agree with its original. */
export interface Mismatch {
  /** A name or a number is `lost` or `added`. The `length` is far from the original's, or it is `untranslated`. */
  kind: 'lost' | 'added' | 'length' | 'untranslated';
  /** The name or the number. */
  words?: string;
}

/** Only one that is `done` is printed. One that is `held` failed the check. Under one that is `changed`, the original has. */
export const PASSAGE_STATES = ['changed', 'held', 'missing', 'done'] as const;
export type PassageState = (typeof PASSAGE_STATES)[number];

/** A story's title, its lead-in or one of its paragraphs, for those who may correct its translation. */
export interface PassageInReview {
  kind: Paragraph['kind'];
  original: string;
  from: string;
  into: string;
  state: PassageState;
  /** Empty if there is none, or if it translates words that she has since taken out. */
  text: string;
  /** That last kind, and only for herself. */
  earlier?: string;
  mismatches: Mismatch[];
  /** Who typed it, and the id by which that is undone. */
  correction?: { id: string; by: string };
}

export interface StoryInReview {
  key: string;
  title: string;
  printed: boolean;
  passages: PassageInReview[];
}

export interface Review {
  /** Null while the book is in one language. */
  language: SecondLanguage | null;
  bookLanguage: string;
  hasModel: boolean;
  /** Why the model has stopped for now: her day's allowance is spent, or it cannot be reached. */
  stopped: 'allowance' | 'unreachable' | null;
  stories: StoryInReview[];
}

/** A typed translation is not saved while it has mismatches that nobody has confirmed. */
export type Corrected =
  { saved: true; id: string | null } | { saved: false; mismatches: { original: string; found: Mismatch[] }[] };
