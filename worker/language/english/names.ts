import { wordSet } from '../../../schema/words';
import type { NameRules } from '../rules';
import { isJoined, type Token } from '../tokens';
import { ALSO_NAMES, isBuiltFromWords, isEverydayWord } from './everyday-words';
import { isHesitation } from './grammar';
import { CALENDAR, GIVEN_NAMES, PEOPLES } from './known-names';
import { FAMILY_TITLES, formsOf, RELATIONS, TITLES } from './relations';

const SHORTENED =
  'mr/mister mrs/missus dr/doctor st/saint/street mt/mount ave/avenue rev/reverend sgt/sergeant tv/television';
/** One word that is said several ways, by each of those ways. */
const SAME = new Map(
  [
    ...'mother father grandmother grandfather aunt'.split(' ').map(formsOf),
    ...SHORTENED.split(' ').map((one) => one.split('/')),
  ].flatMap((forms) => forms.map((form) => [form, forms[0] ?? form] as const)),
);
const NEVER_NAMES = wordSet('i ok okay');
/** After these, "will", "rose" or "bill" is only a word. */
const BEFORE_A_WORD = wordSet('i you we he she it they who which an his their your our no');
const AFTER_A_WORD = wordSet('i you we he she it they be have not the a of');
const ACTS = /^(?:was|had|said|told|asked|came|went|took|never|always|and|\w+ed)$/;

function opensWithName(token: Token, next: Token | undefined): boolean {
  if (SAME.has(token.key) || GIVEN_NAMES.has(token.key)) return true;
  if (!ALSO_NAMES.has(token.key)) return !isEverydayWord(token.key) && !isBuiltFromWords(token.key);
  return token.plain !== token.key || !isJoined(next) || ACTS.test(next.key) || (next.capitalized && next.key !== 'i');
}

function isName(tokens: Token[], at: number): boolean {
  const token = tokens[at];
  if (!token?.capitalized || NEVER_NAMES.has(token.key) || isHesitation(token.key)) return false;
  return !token.opens || opensWithName(token, tokens[at + 1]);
}

function isTitle({ key }: Token): boolean {
  return [FAMILY_TITLES, TITLES, RELATIONS].some((list) => list.has(SAME.get(key) ?? key));
}

export const ENGLISH_NAMES: NameRules = {
  isName,

  keyOf({ key }) {
    const singular = key.replace(/(?<=..[^s]|^tv)s$/, '');
    return SAME.get(key) ?? SAME.get(singular) ?? singular;
  },

  /** Without capitals, only well-known names can be told. */
  mustBeKept(tokens, at) {
    const token = tokens[at];
    if (!token) return false;
    if (GIVEN_NAMES.has(token.key) || CALENDAR.has(token.key)) return true;
    // Speech recognizers scatter capitals, so an everyday word with one proves nothing.
    const proper = ALSO_NAMES.has(token.key) || (!token.opens && !isEverydayWord(token.key));
    return proper && token.key.length > 1 && !isTitle(token) && isName(tokens, at);
  },

  isOnlyAWord(tokens, at, hasCapitals) {
    const [before = '', token, next] = [tokens[at - 1]?.key, tokens[at], tokens[at + 1]];
    if (!token || token.capitalized || !ALSO_NAMES.has(token.key)) return false;
    const modal = /^(?:may|will)$/.test(token.key) && AFTER_A_WORD.has(next?.key ?? '') && !/^(?:in|of)$/.test(before);
    return hasCapitals || modal || BEFORE_A_WORD.has(before);
  },

  mayBeName(tokens, at) {
    const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
    if (!token || !isEverydayWord(token.key) || (previous && isTitle(previous))) return true;
    return token.capitalized && !(token.opens && AFTER_A_WORD.has(next?.key ?? ''));
  },

  isLabel: (token) => isTitle(token) || [CALENDAR, NEVER_NAMES].some((list) => list.has(token.key)),
  isWellKnown: ({ key }) => PEOPLES.has(key) || /^(?:god|tv|st|the)$/.test(key),
};
