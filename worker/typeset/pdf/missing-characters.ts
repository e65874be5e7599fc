import { textsOf } from '../texts';
import { typographicBook } from '../typography';
import type { WithFonts } from './type/fallbacks';
import { literata } from './type/literata';

/** With its accents, since a font may have the whole and not the parts. */
const BEYOND_ASCII = /[ -~]\p{M}+|[^ -~\n]\p{M}*/gu;

/** The characters that would print as a box, found without laying out any page. */
export function missingCharacters(book: WithFonts): string[] {
  const { faces, missing } = literata(book.fallbacks);
  for (const text of textsOf(typographicBook(book))) {
    for (const [character] of text.matchAll(BEYOND_ASCII)) faces.roman.shape(character);
  }
  return [...missing];
}
