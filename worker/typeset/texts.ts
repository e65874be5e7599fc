import { type Book, photosInside, voicesIn } from '../../schema/book';
import { sectionsOf } from '../../schema/sections';

/** Every piece of a book that is printed. */
export function* textsOf(book: Book): Generator<string> {
  const { before, after } = sectionsOf(book);
  yield* [book.title, book.authorName, book.dedication ?? '', ...(book.index ?? []).map(({ label }) => label)];
  for (const { paragraphs, entries } of [...before, ...after]) yield* [...paragraphs, ...entries.flat()];
  for (const { title, stories } of book.chapters) {
    yield title;
    for (const { title = '', paragraphs } of stories.flatMap((story) => [
      story,
      ...(story.translation ? [story.translation] : []),
    ]))
      yield* [title, ...paragraphs.map(({ text }) => text)];
  }
  for (const { caption } of photosInside(book)) yield caption;
  for (const { name, text } of voicesIn(book)) yield* [name, text];
}
