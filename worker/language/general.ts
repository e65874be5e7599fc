import type { NameRule } from '../../schema/check';
import { endsSentence, splitWords } from '../../schema/words';
import { digits, type Figure, figuresBy, yearIn } from './figures';
import type { LanguageRules } from './rules';
import type { Token } from './tokens';

/** An answer shorter than this is taken to need its question. */
const SELF_CONTAINED_CHARACTERS = 60;

/** The name in "d'Artagnan" and in "Ankara'da". */
function elided({ text, key }: Token): string {
  const [first = '', second] = text.split(/['’]/);
  if (second === undefined) return key;
  return first.length <= 2 ? key.slice(first.length) : key.slice(0, first.length);
}

/** For a language with no folder of its own: only what capitals and digits can tell. */
export function generalRules(rule: NameRule): LanguageRules {
  const isName = (tokens: Token[], at: number): boolean =>
    rule !== 'none' && Boolean(tokens[at]?.capitalized && !tokens[at].opens);
  const findFigures = (tokens: Token[]): Figure[] => figuresBy(tokens, digits);
  return {
    edit: splitWords,
    endsSentence,
    copyEdit: (paragraph) => paragraph,
    titlesFor: () => [],
    // With no list of words, a name cannot be told from one.
    spelling: { isAlsoAWord: () => true, follows: () => false },
    needsLeadIn: (text) => text.trim().length < SELF_CONTAINED_CHARACTERS,
    asideIn: () => undefined,
    isHesitation: () => false,
    findFigures,
    impliedNumbers: () => [],
    timeOf: (tokens) => yearIn(tokens, findFigures(tokens)),
    reversals: { negation: () => [], roles: () => [] },
    names: {
      isName,
      keyOf: (token) =>
        rule === 'inflected'
          ? elided(token)
              .slice(0, 4)
              .replace(/(?<=..)[aeiouyаеиоуыяюіαηο]+$/, '')
          : elided(token),
      mustBeKept: isName,
      isOnlyAWord: () => false,
      mayBeName: (tokens, at) => !/^\p{Ll}/u.test(tokens[at]?.text ?? '') || !tokens.some((one) => one.capitalized),
      isWellKnown: () => false,
      isLabel: () => false,
    },
  };
}
