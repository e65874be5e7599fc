import type { Name } from '../../schema/names';
import { type NameRules, rulesFor } from './rules';
import { tidy } from './tidy';
import { isJoined, type Token, tokenize } from './tokens';

/** A middle name or an initial may be left out. */
const PAIR_REACH = 3;

/** "G-o-r-d-o-n", if it starts here. */
function spelledOut(tokens: Token[], at: number): Token[] {
  const first = tokens[at];
  let key = first?.key.length === 1 ? first.key : '';
  for (let next = at + 1; key && tokens[next]?.gap === '-' && tokens[next]?.key.length === 1; next++)
    key += tokens[next]?.key;
  return first && key.length > 1 ? [{ ...first, key }] : [];
}

/** Every word of a text that could be a name, alone, run together ("mc donald") and in pairs. */
export function namesOffered(tokens: Token[], { keyOf, isOnlyAWord }: NameRules): string[] {
  const hasCapitals = tokens.some((token) => token.capitalized && !token.opens && token.key !== 'i');
  const spelled = tokens.flatMap((_, at) => (tokens[at]?.gap === '-' ? [] : spelledOut(tokens, at).map(keyOf)));
  const spelledNames = spelled.flatMap((key, at) => [key, `${key} ${spelled[at + 1]}`]);
  const said = tokens.flatMap((token, at) => {
    if (isOnlyAWord(tokens, at, hasCapitals)) return [];
    const [previous, next, key] = [tokens[at - 1], tokens[at + 1], keyOf(token)];
    const offers = [key];
    if (next) {
      const joined = keyOf({ ...next, text: '', key: token.key + next.key });
      offers.push(joined, ...(previous ? [`${keyOf(previous)} ${joined}`] : []));
    }
    for (const later of tokens.slice(at + 1, at + 1 + PAIR_REACH)) {
      if (later.gap.includes(',') && later !== next) break;
      offers.push(`${key} ${keyOf(later)}`);
      if (later.key === 'and') break;
    }
    return offers;
  });
  return [...said, ...spelledNames];
}

/** The names in a paragraph that nothing vouches for, and first and last names that were never said together. */
export function strangeNames(
  tokens: Token[],
  { isName, keyOf, isLabel, isWellKnown }: NameRules,
  isOffered: (key: string) => boolean,
): string[] {
  return tokens.flatMap((token, at) => {
    if (!isName(tokens, at)) return [];
    if (!isOffered(keyOf(token))) return token.text;
    const previous = tokens[at - 1];
    if (!previous || token.gap !== ' ' || !isName(tokens, at - 1) || isLabel(previous) || isLabel(token)) return [];
    if (isWellKnown(previous) || previous.plain !== previous.key || !isOffered(keyOf(previous))) return [];
    return isOffered(`${keyOf(previous)} ${keyOf(token)}`) ? [] : `${previous.text} ${token.text}`;
  });
}

interface Capital {
  word: string;
  gap: string;
  likely: boolean;
}

/** Names of one word or several, commonest first. A word that only ever opens a sentence, alone, is not taken for one. */
export function gatherNames(texts: string[], language: string): Name[] {
  const { isName, isLabel, isWellKnown } = rulesFor(language).names;
  // Runs of capitalized words, each kept once: a long life has a hundred thousand.
  const seen = new Map<string, { run: Capital[]; count: number }>();
  const certain = new Set<string>();
  for (const text of texts) {
    // Tidying finds the names in dictation that came without capitals.
    const tokens = tokenize(/\p{Lu}\p{Ll}/u.test(text.slice(1)) ? text : tidy({ text }, language).join('\n'));
    const runs: Capital[][] = [];
    let last: Token | undefined;
    for (const [at, token] of tokens.entries()) {
      if (!token.capitalized || token.key.length < 2 || isLabel(token) || isWellKnown(token)) continue;
      if (!last || last !== tokens[at - 1] || !isJoined(token) || last.plain !== last.key) runs.push([]);
      const word = token.text.replace(/['’](?:s|d|ll)$/, '');
      runs.at(-1)?.push({ word, gap: token.gap, likely: isName(tokens, at) });
      if (!token.opens) certain.add(word);
      last = token;
    }
    for (const run of runs) {
      const key = JSON.stringify(run);
      seen.set(key, { run, count: (seen.get(key)?.count ?? 0) + 1 });
    }
  }
  const nameIn = (run: Capital[]): string =>
    run
      .filter(({ word, likely }) => certain.has(word) || (likely && run.length > 1))
      .map(({ word, gap }, index) => (index > 0 ? gap : '') + word)
      .join('');
  return [...Map.groupBy(seen.values(), ({ run }) => nameIn(run))]
    .flatMap(([name, forms]) => (name ? { name, count: forms.reduce((sum, { count }) => sum + count, 0) } : []))
    .sort((a, b) => b.count - a.count || a.name.localeCompare(b.name));
}

/** Whether a spelling reads as a name between these words. */
export function readsAsName(found: string, before: string, after: string, language: string): boolean {
  const severalWords = tokenize(found).length > 1;
  return severalWords || rulesFor(language).names.mayBeName(tokenize(before + found + after), tokenize(before).length);
}
