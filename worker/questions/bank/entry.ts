import type { Theme } from '../../../schema/themes';

export interface BankEntry {
  /** With the stage's id this makes the question's id, which answers are stored under: never change or reuse one. */
  slug: string;
  theme: Theme;
  question: string;
  /** A nudge shown under the question, for when nothing comes to mind. */
  prompt: string;
}
