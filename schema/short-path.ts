import type { Question } from './answers';
import type { BookFormat } from './book';

export const SHORT_BOOK_TITLE = 'What Matters Most';

export const SHORT_FILE_NAMES: Record<BookFormat, string> = {
  pdf: 'What_Matters_Most.pdf',
  word: 'What_Matters_Most.docx',
};

/** One question on the path for when time is short. */
export interface ShortStep {
  question: Question;
  answered: boolean;
}
