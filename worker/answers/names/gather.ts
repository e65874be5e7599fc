import { isEnglish } from '../../../schema/languages';
import type { Name } from '../../../schema/names';
import { CALENDAR, PEOPLES } from '../english/names';
import { tidy } from '../tidy';

const CAPITALIZED = /(?<![\p{L}\p{N}\p{M}])\p{Lu}[\p{L}\p{M}]+(?:[-'’]\p{Lu}[\p{L}\p{M}]+)*|\bO['’]\p{Lu}\p{L}+/gu;
const OPENS_SENTENCE = /(?:^|(?<!\b(?:Mr|Mrs|Ms|Dr|St))[.!?…:]\S*\s|["“‘«¿¡(\n])\s*$/u;
const TITLES = new Set(
  'mr mrs ms miss dr st aunt auntie uncle mom mum mama dad daddy papa mother father grandma grandpa god ok tv the'.split(
    ' ',
  ),
);

function isName(word: string): boolean {
  const key = word.toLowerCase();
  return !TITLES.has(key) && !CALENDAR.has(key) && !PEOPLES.has(key);
}

/**
 * Capitalized words, commonest first. One that only ever opens a sentence is not taken for a name. Each word stands by
 * itself, since a surname is misspelled in the same way after every first name.
 */
export function gatherNames(texts: string[], language: string): Name[] {
  const counts = new Map<string, number>();
  const certain = new Set<string>();
  for (const told of texts) {
    // Tidying finds the names in dictation that came without capitals.
    const text = isEnglish(language) && !/\p{Lu}\p{Ll}/u.test(told.slice(1)) ? tidy(told, language).join('\n') : told;
    for (const { 0: word, index } of text.matchAll(CAPITALIZED)) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
      if (!OPENS_SENTENCE.test(text.slice(Math.max(0, index - 12), index))) certain.add(word);
    }
  }
  return [...certain]
    .filter(isName)
    .map((name) => ({ name, count: counts.get(name) ?? 0 }))
    .sort((a, b) => b.count - a.count || a.name.localeCompare(b.name));
}
