import type { NameRule } from '../../../schema/check';
import { ALSO_NAMES, isBuiltFromWords, isEverydayWord } from '../../language/english/everyday-words';
import { CALENDAR, GIVEN_NAMES } from '../../language/english/names';
import { wordSet } from '../../language/english/words';
import { isJoined, type Token } from '../../language/tokens';

/** Each line is one word, said several ways. */
const SAME = new Map(
  [
    'mother mom mum mama ma mommy mummy momma',
    'father dad daddy papa pa pop',
    'grandmother grandma granny gran nana',
    'grandfather grandpa granddad grandad',
    'aunt auntie',
    'mr mister',
    'mrs missus',
    'dr doctor',
    'st saint street',
    'mt mount',
    'ave avenue',
    'rev reverend',
    'sgt sergeant',
    'tv television',
  ].flatMap((line) => line.split(' ').map((word, _, [first = word]) => [word, first] as const)),
);
const TITLES = wordSet(
  'mother father grandmother grandfather aunt uncle cousin sister brother mr mrs miss ms dr rev sgt',
);
const NEVER_NAMES = wordSet('i ok okay');
/** After these, "will", "rose" or "bill" is only a word. */
const BEFORE_A_WORD = wordSet('i you we he she it they who which that a an the his their your our no');
const AFTER_A_WORD = wordSet('i you we he she it they be have not the a of');
const ACTS = /^(?:was|had|said|told|asked|came|went|took|never|always|and|\w+ed)$/;
/** A middle name or an initial may be left out. */
const PAIR_REACH = 3;

export function nameKey(token: Token, rule: NameRule): string {
  if (rule === 'english') {
    const singular = token.key.replace(/(?<=..[^s])s$/, '');
    return SAME.get(token.key) ?? SAME.get(singular) ?? singular;
  }
  const key = token.text.length > token.key.length ? elided(token) : token.key;
  return rule === 'inflected' ? key.slice(0, 4).replace(/(?<=..)[aeiouyаеиоуыяюіαηο]+$/, '') : key;
}

/** The name in "d'Artagnan" and in "Ankara'da". */
function elided({ text, key }: Token): string {
  const [first = '', second = ''] = text.split(/['’]/);
  return first.length <= 2 && second ? key.slice(first.length) : key.slice(0, first.length);
}

function opensWithName(token: Token, next: Token | undefined): boolean {
  if (SAME.has(token.key) || GIVEN_NAMES.has(token.key)) return true;
  if (!ALSO_NAMES.has(token.key)) return !isEverydayWord(token.key) && !isBuiltFromWords(token.key);
  return token.plain !== token.key || !isJoined(next) || ACTS.test(next.key) || (next.capitalized && next.key !== 'i');
}

export function isName(tokens: Token[], at: number, rule: NameRule): boolean {
  const token = tokens[at];
  if (!token?.capitalized || rule === 'none') return false;
  if (rule !== 'english') return !token.opens;
  if (NEVER_NAMES.has(token.key)) return false;
  return !token.opens || opensWithName(token, tokens[at + 1]);
}

function isTitle(token: Token): boolean {
  return TITLES.has(SAME.get(token.key) ?? token.key);
}

/** The names in an answer that the book must keep. Without capitals, only well-known ones can be told. */
export function namesToKeep(tokens: Token[], rule: NameRule): Token[] {
  return tokens.filter((token, at) => {
    if (rule !== 'english') return isName(tokens, at, rule);
    if (GIVEN_NAMES.has(token.key) || CALENDAR.has(token.key)) return true;
    // Speech recognizers scatter capitals, so an everyday word with one proves nothing.
    const proper = ALSO_NAMES.has(token.key) || (!token.opens && !isEverydayWord(token.key));
    return proper && token.key.length > 1 && !isTitle(token) && isName(tokens, at, rule);
  });
}

/** Every word of a text that could be a name, alone, run together ("mc donald") and in pairs. */
export function namesOffered(tokens: Token[], rule: NameRule): string[] {
  const hasCapitals = tokens.some((token) => token.capitalized && !token.opens && token.key !== 'i');
  return tokens.flatMap((token, at) => {
    const next = tokens[at + 1];
    if (rule === 'english' && !token.capitalized && ALSO_NAMES.has(token.key)) {
      const modal = /^(?:may|will)$/.test(token.key) && AFTER_A_WORD.has(next?.key ?? '');
      if (hasCapitals || (modal && !/^(?:in|of)$/.test(tokens[at - 1]?.key ?? ''))) return [];
      if (BEFORE_A_WORD.has(tokens[at - 1]?.key ?? '') && !/^(?:the|a|that)$/.test(tokens[at - 1]?.key ?? ''))
        return [];
    }
    const key = nameKey(token, rule);
    const offers = [key];
    if (next) {
      const joined = nameKey({ ...next, text: '', key: token.key + next.key }, rule);
      const previous = tokens[at - 1];
      offers.push(joined, ...(previous ? [`${nameKey(previous, rule)} ${joined}`] : []));
    }
    for (const later of tokens.slice(at + 1, at + 1 + PAIR_REACH)) {
      if (later.gap.includes(',') && later !== next) break;
      offers.push(`${key} ${nameKey(later, rule)}`);
      if (later.key === 'and') break;
    }
    return offers;
  });
}

/** The names in a paragraph that nothing vouches for, and first and last names that were never said together. */
export function strangeNames(tokens: Token[], rule: NameRule, isOffered: (key: string) => boolean): string[] {
  return tokens.flatMap((token, at) => {
    if (!isName(tokens, at, rule)) return [];
    const key = nameKey(token, rule);
    if (!isOffered(key)) return token.text;
    const previous = tokens[at - 1];
    if (!previous || token.gap !== ' ' || !isName(tokens, at - 1, rule) || isTitle(previous) || isTitle(token))
      return [];
    if (previous.plain !== previous.key || CALENDAR.has(previous.key) || CALENDAR.has(token.key)) return [];
    const first = nameKey(previous, rule);
    return !isOffered(first) || isOffered(`${first} ${key}`) ? [] : `${previous.text} ${token.text}`;
  });
}
