import type { Book } from './book';
import { bookWords } from './book-words/words';
import { type Entry, MATTER_PARTS, type MatterPart } from './matter';

export interface Section {
  part: MatterPart;
  title: string;
  paragraphs: string[];
  entries: Entry[];
}

/** In the order printed. The index is not among them, since each format finds its places in its own way. */
export function sectionsOf(book: Book): { before: Section[]; after: Section[] } {
  const sections = MATTER_PARTS.flatMap((part): Section[] => {
    const held = part === 'index' ? undefined : book[part];
    if (!held?.length) return [];
    const [paragraphs, entries] = typeof held === 'string' ? [held.split('\n\n'), []] : [[], held];
    return [{ part, title: bookWords(book.language).matter[part], paragraphs, entries }];
  });
  const isBefore = ({ part }: Section): boolean => part === 'foreword';
  return { before: sections.filter(isBefore), after: sections.filter((one) => !isBefore(one)) };
}
