import type { Book } from '../../../schema/book';
import { typographicBook } from '../typography';
import type { Face } from './type/face';
import { literata } from './type/literata';

/** With its accents, since a font may have the whole and not the parts. */
const BEYOND_ASCII = /[ -~]\p{M}+|[^ -~\n]\p{M}*/gu;

/** The characters that would print as a box, found without laying out any page. */
export function missingCharacters(manuscript: Book): string[] {
  const { title, authorName, dedication, chapters } = typographicBook(manuscript);
  const { faces, missing } = literata();
  function check(text: string, face: Face): void {
    for (const [character] of text.matchAll(BEYOND_ASCII)) face.shape(character);
  }

  for (const text of [title, authorName]) check(text, faces.roman);
  check(dedication ?? '', faces.italic);
  for (const chapter of chapters) {
    check(chapter.title, faces.roman);
    for (const { paragraphs, photos = [] } of chapter.stories) {
      for (const { kind, text } of paragraphs) check(text, kind === 'lead-in' ? faces.italic : faces.roman);
      for (const { caption } of photos) check(caption, faces.italic);
    }
  }
  return [...missing];
}
