import { m } from '#messages';
import type { Author } from '../../../schema/accounts';
import { BOOK_FORMATS, type Book } from '../../../schema/book';
import { bookWords } from '../../../schema/book-words/words';
import { NO_MATTER } from '../../../schema/matter';
import { requireAbility } from '../../accounts/authors';
import { attachment } from '../../platform/files';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { assembleDraft, bookOf } from '../assemble';
import { typeset } from '../files';
import { readManuscript } from '../manuscript';
import { essentialQuestions } from './essentials';

/** The essential answers in her own words, or as she has edited them in the book. */
export async function smallBook(services: Services, author: Author): Promise<Book> {
  const whole = await readManuscript(services, author);
  const byQuestion = new Map([...whole.told.values()].map((answer) => [answer.questionId, answer]));
  const answers = essentialQuestions(author.disabledStages).flatMap(({ id }) => byQuestion.get(id) ?? []);
  const draft = await assembleDraft({
    ...whole,
    told: new Map(answers.map((answer) => [answer.id, answer])),
    // The model's passages and titles lean on stories that are not in this book.
    written: new Map(),
    titles: new Map(),
    arrangement: { ...whole.arrangement, title: bookWords(author.language).smallBookTitle },
  });
  return { ...bookOf(draft), ...NO_MATTER };
}

export async function downloadSmallBook(services: Services, author: Author, format: 'pdf' | 'word'): Promise<Response> {
  requireAbility(author, 'book');
  const book = await smallBook(services, author);
  if (book.chapters.length === 0) {
    throw new Refusal('no_stories', m.book_small_no_stories());
  }
  // Not stored: it is quick to set, and storing it would push out the files of her whole book.
  const bytes = await typeset(services, author.id, book, format);
  return attachment(bytes, `${m.file_small_book()}.${BOOK_FORMATS[format].extension}`, BOOK_FORMATS[format].type);
}
