// Months, days, countries and languages have a name in each language, and the runtime knows them all.
import { DAY } from '../../schema/calendar';
import { tokenize } from '../language/tokens';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** In the same order for every language. */
function namesIn(language: string): (string | undefined)[] {
  const dates = (part: Intl.DateTimeFormatOptions, count: number, days: number): string[] => {
    const format = new Intl.DateTimeFormat(language, { ...part, timeZone: 'UTC' });
    return Array.from({ length: count }, (_, at) => format.format(at * days * DAY));
  };
  const coded = (type: 'region' | 'language'): (string | undefined)[] => {
    const names = new Intl.DisplayNames(language, { type, fallback: 'none' });
    return CODES.map((code) => names.of(code));
  };
  return [
    ...dates({ month: 'long' }, 12, 31),
    ...dates({ weekday: 'long' }, 7, 1),
    ...coded('region'),
    ...coded('language'),
  ];
}

const wordsOf = (name = ''): string[] =>
  tokenize(name).flatMap(({ key }) => (key.length > 3 || key === 'may' ? key : []));

const made = new Map<string, Map<string, string[]>>();

/** For each word of such a name, the words that may stand for it in the other language. */
export function equivalents(from: string, into: string): Map<string, string[]> {
  let table = made.get(`${from} ${into}`);
  if (table) return table;
  table = new Map();
  const theirs = namesIn(into);
  for (const [at, name] of namesIn(from).entries()) {
    for (const word of wordsOf(name)) table.set(word, [...(table.get(word) ?? []), ...wordsOf(theirs[at])]);
  }
  made.set(`${from} ${into}`, table);
  return table;
}
