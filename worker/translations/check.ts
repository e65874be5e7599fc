import { hasBookWords } from '../../schema/book-words/words';
import type { Mismatch } from '../../schema/translations';
import type { Figure } from '../language/figures';
import { type LanguageRules, rulesFor } from '../language/rules';
import { type Token, tokenize } from '../language/tokens';
import { equivalents } from './equivalents';

export interface Pair {
  original: string;
  from: string;
  text: string;
  into: string;
  /** Names that the model says have a form of their own in the other language: Londres and London. */
  renamed?: { original: string; translation: string }[];
}

interface Side {
  language: string;
  rules: LanguageRules;
  tokens: Token[];
  figures: Figure[];
  /** Every word, in each form by which a name is known. */
  keys: Set<string>;
}

/** "Nicaraguan" has a capital that "nicaragüense" has not. */
const STEM_LETTERS = 4;
const LENGTH_SLACK = 30;
const WORDS_THAT_MAY_STAY = 5;

function read(text: string, language: string): Side {
  const rules = rulesFor(language);
  const found = tokenize(text);
  // In a title that gives every word a capital, capitals tell nothing.
  const isHeadline =
    found.length > 1 && !/[.?!]/.test(text) && found.every((one) => one.capitalized || one.key.length <= 4);
  const tokens = isHeadline ? found.map((token) => ({ ...token, opens: true })) : found;
  const keys = new Set(tokens.flatMap((token) => [token.key, rules.names.keyOf(token)]));
  return { language, rules, tokens, figures: rules.findFigures(tokens), keys };
}

/** A name that its language knows even without a capital: somebody's first name, a month or a day. */
function isKnownName({ rules }: Side, token: Token): boolean {
  return rules.names.mustBeKept([{ ...token, capitalized: false, opens: true }], 0) && !rules.names.isWellKnown(token);
}

function namesMissing(side: Side, other: Side, renamed: string[][]): string[] {
  const { tokens, figures, rules } = side;
  const { isName, mustBeKept, isLabel, isWellKnown, keyOf } = rules.names;
  const known = equivalents(side.language, other.language);
  const inFigure = new Set(figures.flatMap(({ start, end }) => tokens.slice(start, end)));
  const stems = new Set(
    other.tokens.flatMap((one) => (one.capitalized && !one.opens ? [] : one.key.slice(0, STEM_LETTERS))),
  );
  const excused = new Set(
    renamed.flatMap(([ours = '', theirs = '']) => {
      const words = tokenize(theirs);
      return words.length > 0 && words.every(({ key }) => other.keys.has(key))
        ? tokenize(ours).map(({ key }) => key)
        : [];
    }),
  );
  const missing = tokens.filter((token, at) => {
    const forms = [token.key, keyOf(token)];
    const others = forms.flatMap((form) => known.get(form) ?? []);
    const isOne = mustBeKept(tokens, at) || (!token.opens && isName(tokens, at));
    // "Don" is a title in English too, when it comes from Spanish.
    const isTitle = others.length === 0 && (isLabel(token) || other.rules.names.isLabel(token));
    if (!isOne || isTitle || inFigure.has(token) || isWellKnown(token)) return false;
    if ([...forms, ...others].some((form) => other.keys.has(form))) return false;
    // Juan is never John, whatever the model says, and no month is another.
    if (isKnownName(side, token)) return true;
    return !excused.has(token.key) && !(token.key.length > STEM_LETTERS && stems.has(token.key.slice(0, STEM_LETTERS)));
  });
  return missing.map(({ text }) => text);
}

/** "The fifties" are "los años cincuenta" and "la década de 1950". */
function isSameNumber(one: Figure, other: Figure): boolean {
  const [a, b] = [Number.parseFloat(one.value), Number.parseFloat(other.value)];
  const isDecade = [one, other].some(({ value }) => value.endsWith('s'));
  return a === b || (isDecade && a % 100 === b % 100) || one.seeks.some((key) => other.offers.includes(key));
}

function numbersMissing(side: Side, other: Side): string[] {
  const implied = other.rules.impliedNumbers(other.tokens);
  const [ours, others] = [side, other].map(({ figures }) => new Set(figures.map(({ unit }) => unit)));
  // "Two sons and three daughters" has both numbers of "tres hijos y dos hijas".
  const countsTheSame = (one: Figure, theirs: Figure): boolean =>
    !one.unit || !theirs.unit || one.unit === theirs.unit || !(ours?.has(theirs.unit) && others?.has(one.unit));
  return side.figures
    .filter(({ idiom, text }) => !idiom && (hasBookWords(other.language) || /^\d/.test(text)))
    .filter((one) => !implied.includes(one.value))
    .filter((one) => !other.figures.some((theirs) => isSameNumber(one, theirs) && countsTheSame(one, theirs)))
    .map(({ text }) => text);
}

/** Compares a passage's names, numbers and length with its translation's. It cannot tell whether the sense is the same. */
export function checkTranslation({ original, from, text, into, renamed = [] }: Pair): Mismatch[] {
  const [hers, theirs] = [read(original, from), read(text, into)];
  if (!text || (text === original && hers.tokens.length > WORDS_THAT_MAY_STAY)) return [{ kind: 'untranslated' }];
  const pairs = renamed.map((one) => [one.original, one.translation]);
  const missing = (kind: Mismatch['kind'], side: Side, other: Side, names: string[][]): Mismatch[] =>
    [...new Set([...namesMissing(side, other, names), ...numbersMissing(side, other)])].map((words) => ({
      kind,
      words,
    }));
  const [shorter = 0, longer = 0] = [original.length, text.length].sort((a, b) => a - b);
  return [
    ...missing('lost', hers, theirs, pairs),
    ...missing(
      'added',
      theirs,
      hers,
      pairs.map((pair) => pair.toReversed()),
    ),
    ...(longer > 1.6 * shorter + LENGTH_SLACK ? [{ kind: 'length' as const }] : []),
  ];
}
