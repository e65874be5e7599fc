import type { StageId } from '../../../schema/stages';
import type { Theme } from '../../../schema/themes';

export interface BankEntry {
  /** With the stage's id this makes the question's id, which answers are stored under: never change or reuse one. */
  slug: string;
  theme: Theme;
  question: string;
  /** A nudge shown under the question, for when nothing comes to mind. */
  prompt: string;
}

export type Wording = Pick<BankEntry, 'question' | 'prompt'>;

/** A stage's questions in another language, by slug. A test holds the slugs to the English bank's. */
export type StageWordings = Record<string, Wording>;

/** The fixed questions in a language other than English. */
export interface Translation {
  /** Who wrote it, and whether a native speaker has read it. */
  provenance: string;
  bank: Record<StageId, StageWordings>;
  /** As in `interview/avoided/spare-questions.ts`, with lists of the same lengths and in the same order. */
  spare: {
    times: Record<StageId, string>;
    moments: string[];
    asks: string[];
    picture(moment: string, time: string, ask: string): string;
    lastResort(time: string): string;
    prompt: string;
  };
  neutral: string;
  ownStory: Wording;
  photo: Wording;
  /** Who sent one of her family's. A giver may have left no name. */
  sentBy(name: string): string;
  cameWithGift: string;
  translatedFrom(original: string): string;
  /** For a subject that she rules out. Both are in lower case, without accents. */
  subjects: {
    /** Words that point at nothing by themselves. */
    slight: string;
    /** Any word before the colon rules out the words after it, among which are the English ones. */
    kindred: string[];
  };
}
