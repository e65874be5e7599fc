import { isEnglish } from '../../schema/languages';
import type { Name } from '../../schema/names';
import { CALENDAR, PEOPLES } from '../language/english/names';
import { tidy } from '../language/tidy';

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

const AFTER_KIN = /\b(?:sister|brother|cousin|aunt|uncle|friend|daughter|son|wife|husband|called|named),? $/i;
const BEFORE_SUBJECT = /^,? (?:I|you|he|she|it|we|they|the|a|my|your|our|this|that|there)\b/;

export interface Vocabulary {
  isEverydayWord(key: string): boolean;
  ALSO_NAMES: ReadonlySet<string>;
}

/** Loaded on demand, since the word lists would slow every start of the worker. */
export function loadVocabulary(): Promise<Vocabulary> {
  return import('../language/english/everyday-words');
}

/** Whether a spelling is a name where it stands. "Rose" is in "my sister Rose", but not in "she rose at five". */
export function readsAsName(found: string, before: string, after: string, { isEverydayWord }: Vocabulary): boolean {
  if (!isEverydayWord(found.toLowerCase()) || AFTER_KIN.test(before)) return true;
  return /^\p{Lu}/u.test(found) && !(OPENS_SENTENCE.test(before) && BEFORE_SUBJECT.test(after));
}

interface Sighting {
  word: string;
  opensSentence: boolean;
}

/** Capitalized words with only a space between them. */
function runsIn(text: string): Sighting[][] {
  const runs: Sighting[][] = [];
  let end = -2;
  for (const { 0: word, index } of text.matchAll(CAPITALIZED)) {
    if (!isName(word)) continue;
    if (index !== end + 1 || text[end] !== ' ') runs.push([]);
    runs.at(-1)?.push({ word, opensSentence: OPENS_SENTENCE.test(text.slice(Math.max(0, index - 12), index)) });
    end = index + word.length;
  }
  return runs;
}

/** Names of one word or several, commonest first. A word that only ever opens a sentence, alone, is not taken for one. */
export function gatherNames(texts: string[], language: string, { isEverydayWord, ALSO_NAMES }: Vocabulary): Name[] {
  const runs = texts.flatMap((told) =>
    // Tidying finds the names in dictation that came without capitals.
    runsIn(isEnglish(language) && !/\p{Lu}\p{Ll}/u.test(told.slice(1)) ? tidy(told, language).join('\n') : told),
  );
  const certain = new Set(runs.flat().flatMap(({ word, opensSentence }) => (opensSentence ? [] : word)));
  const mayBeName = (key: string): boolean => isEnglish(language) && (ALSO_NAMES.has(key) || !isEverydayWord(key));
  const names = runs.map((run) =>
    run
      .filter(({ word }) => certain.has(word) || (run.length > 1 && mayBeName(word.toLowerCase())))
      .map(({ word }) => word)
      .join(' '),
  );
  return [...Map.groupBy(names.filter(Boolean), (name) => name)]
    .map(([name, { length }]) => ({ name, count: length }))
    .sort((a, b) => b.count - a.count || a.name.localeCompare(b.name));
}
