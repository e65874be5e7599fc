import type { NameRules } from '../rules';
import type { Token } from '../tokens';
import { isHesitation } from './edit';
import { ALSO_NAMES, CALENDAR, COMMON_WORDS, GIVEN_NAMES, PARTICLES, TITLES } from './known-words';
import { findFigures } from './numbers';
import { RELATIONS } from './relations';
import { opensAt } from './sentences';

const SAME = new Map(
  Object.entries({
    sr: 'senor',
    sra: 'senora',
    srta: 'senorita',
    dr: 'doctor',
    dra: 'doctora',
    dna: 'dona',
    ud: 'usted',
    sabados: 'sabado',
    domingos: 'domingo',
  }),
);
const VERB_OR_ADVERB = /(?:[éóí]|aban?|[aeií]mos|[ae]ron|ían|[ae]ndo|mente|[ai]d[oa]s?|[ae]r|ir)$/;
/** What comes after the subject of a sentence. */
const ACTS = /^(?:y|se|me|nos|le|era|fue|dijo|vino|tuvo|hizo|estuvo|nunca|siempre|también|\p{L}+(?:ó|aba|ía))$/u;

const isTitle = ({ key }: Token): boolean => TITLES.has(key) || RELATIONS.has(key);
const keyOf = ({ key }: Token): string => SAME.get(key) ?? key;

/** With no dictionary, an unknown word is taken for a name only if it stands as a subject or before a surname. */
function opensWithName(token: Token, next: Token | undefined): boolean {
  if (GIVEN_NAMES.has(token.key)) return true;
  if (COMMON_WORDS.has(token.key) || isTitle(token) || findFigures([token]).length > 0) return false;
  if (!ALSO_NAMES.has(token.key) && VERB_OR_ADVERB.test(token.text)) return false;
  return next?.gap === ' ' && (next.capitalized || ACTS.test(next.text));
}

function isProper(tokens: Token[], at: number): boolean {
  const token = tokens[at];
  if (!token?.capitalized || PARTICLES.has(token.key) || isHesitation(token.key)) return false;
  return !opensAt(tokens, at) || opensWithName(token, tokens[at + 1]);
}

/** Months and days have no capital, and are checked as names all the same. */
const isDate = (token: Token | undefined): boolean => token !== undefined && CALENDAR.has(keyOf(token));

/** The whole name that starts here: "María de los Ángeles Ruiz del Valle". */
export function nameAt(tokens: Token[], at: number): Token[] {
  const isPart = (index: number): boolean => {
    const token = tokens[index];
    if (!token) return false;
    return GIVEN_NAMES.has(token.key) || (isProper(tokens, index) && !isTitle(token) && token.key.length > 1);
  };
  if (!isPart(at)) return [];
  let end = at + 1;
  for (let next = end; next < at + 8 && /^[ -]$/.test(tokens[next]?.gap ?? ''); next++) {
    if (isPart(next)) end = next + 1;
    else if (!PARTICLES.has(tokens[next]?.key ?? '') || (next === end && !/^del?$/.test(tokens[next]?.key ?? '')))
      break;
  }
  return tokens.slice(at, end);
}

export const SPANISH_NAMES: NameRules = {
  isName: (tokens, at) => isDate(tokens[at]) || isProper(tokens, at),
  keyOf,

  mustBeKept(tokens, at) {
    const token = tokens[at];
    if (!token) return false;
    if (GIVEN_NAMES.has(token.key) || isDate(token)) return true;
    return isProper(tokens, at) && !opensAt(tokens, at) && !isTitle(token) && !COMMON_WORDS.has(token.key);
  },

  isOnlyAWord(tokens, at, hasCapitals) {
    const token = tokens[at];
    if (!token || token.capitalized || !ALSO_NAMES.has(token.key) || isDate(token)) return false;
    return hasCapitals || /^(?:el|la|una?|los|las)$/.test(tokens[at - 1]?.key ?? '');
  },

  mayBeName(tokens, at) {
    const [previous, token] = [tokens[at - 1], tokens[at]];
    if (!token || token.capitalized || GIVEN_NAMES.has(token.key) || (previous && isTitle(previous))) return true;
    return !ALSO_NAMES.has(token.key) && !COMMON_WORDS.has(token.key) && !tokens.some((one) => one.capitalized);
  },

  isLabel: (token) => isTitle(token) || (isDate(token) && !/^(?:julio|domingo|abril)$/.test(token.key)),
  isWellKnown: ({ key }) => /^(?:dios|virgen|navidad)$/.test(key),
};
