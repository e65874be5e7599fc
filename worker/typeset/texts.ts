import type { Book } from '../../schema/book';
import { sectionsOf } from '../../schema/matter';

/** Every piece of a book that is printed. */
export function* textsOf(book: Book): Generator<string> {
  const { before, after } = sectionsOf(book);
  yield* [book.title, book.authorName, book.dedication ?? '', ...(book.index ?? []).map(({ label }) => label)];
  for (const { paragraphs, entries } of [...before, ...after]) yield* [...paragraphs, ...entries.flat()];
  for (const { title, stories } of book.chapters) {
    yield title;
    for (const { title = '', paragraphs, photos = [] } of stories) {
      yield* [title, ...paragraphs.map(({ text }) => text), ...photos.map(({ caption }) => caption)];
    }
  }
}
