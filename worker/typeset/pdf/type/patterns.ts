import type { Patterns } from 'hyphen/patterns/es';
import { storiesIn } from '../../../../schema/book';
import { primaryLanguage } from '../../../../schema/languages';
import type { WithFonts } from './fallbacks';
import { type Syllables, syllablesBy, syllablesFor } from './syllables';

interface Hyphenation {
  load: () => Promise<{ default: Patterns }>;
  /** Captures the letters of a word that may be broken. Names, compounds and addresses stay whole. */
  plainWord: RegExp;
}

/** Beside English, which is always at hand. Only a book that needs them loads them. */
const HYPHENATION = new Map<string, Hyphenation>([
  ['es', { load: () => import('hyphen/patterns/es'), plainWord: /^[«“‘([¿¡—]*([a-záéíóúüñ]{6,30})[.,;:!?…»”’)\]—]*$/ }],
]);

async function loadSyllables(language: string): Promise<Syllables | undefined> {
  const found = HYPHENATION.get(primaryLanguage(language));
  return found ? syllablesBy((await found.load()).default, found.plainWord) : syllablesFor(language);
}

export async function withSyllables(book: WithFonts): Promise<WithFonts> {
  const others = storiesIn(book).flatMap(({ paragraphs }) => paragraphs.flatMap(({ language }) => language ?? []));
  const syllables = new Map<string, Syllables | undefined>();
  for (const language of new Set([book.language, ...others])) syllables.set(language, await loadSyllables(language));
  return { ...book, syllables };
}
