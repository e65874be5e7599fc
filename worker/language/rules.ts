import type { Manner } from '../../schema/answers';
import { nameRule } from '../../schema/check';
import { isEnglish, isSpanish } from '../../schema/languages';
import type { Word } from '../../schema/words';
import { ENGLISH } from './english/rules';
import type { Figure } from './figures';
import { generalRules } from './general';
import type { Aside, InterviewRules } from './hearing';
import { SPANISH } from './spanish/rules';
import type { Token } from './tokens';

/** For the little that is said to her whatever her language, as the bank's questions are. */
export { ENGLISH_INTERVIEW as BANK_LANGUAGE } from './english/rules';
// The bank's questions are in English, whatever language she answers in.
export { namesSubject, namesTheme, stemsOf } from './english/subjects';

export interface NameRules {
  isName(tokens: Token[], at: number): boolean;
  /** The same for every form of one name. */
  keyOf(token: Token): string;
  /** Whether a book that left this word out would have lost a name. */
  mustBeKept(tokens: Token[], at: number): boolean;
  /** True for a word that is plainly no name here, though it is spelled like one: "she rose at five". */
  isOnlyAWord(tokens: Token[], at: number, hasCapitals: boolean): boolean;
  /** Whether a spelling that she is correcting reads as a name here. */
  mayBeName(tokens: Token[], at: number): boolean;
  /** "Irish", "God": no use to list among her names. */
  isWellKnown(token: Token): boolean;
  /** "Aunt", "Mrs", "Tuesday": it has a capital, and is no part of anybody's name. */
  isLabel(token: Token): boolean;
}

/** All that Reminis knows of one language. */
export interface LanguageRules {
  /** One paragraph's words without the stumbles, and with its marks mended. */
  edit(paragraph: string, edges: { opens: boolean; last: boolean }): Word[];
  /** False after an abbreviation. */
  endsSentence(word: Word): boolean;
  /** A paragraph without talk to the interviewer or what she takes back, and with its dates and speech set as in a book. */
  copyEdit(paragraph: string, manner: Manner): string;
  /** Phrases of a story that could be its title, the best first. */
  titlesFor(text: string): string[];
  spelling: {
    isAlsoAWord(key: string): boolean;
    /** Whether a name is what comes after this text. */
    follows(before: string): boolean;
  };
  /** Whether an answer makes no sense without its question: "Yes, in 1952", "Mostly potatoes", "She was tall". */
  needsLeadIn(text: string): boolean;
  /** `invited` is for the reply to "Would you like to go on?", where a bare yes or no tells nothing. */
  asideIn(text: string, invited?: boolean): Aside | undefined;
  isHesitation(word: string): boolean;
  findFigures(tokens: Token[]): Figure[];
  /** The numbers given by words that are none: "both", "a fortnight". */
  impliedNumbers(tokens: Token[]): string[];
  /** The year, or else her age, if an answer's opening gives one. */
  timeOf(tokens: Token[]): { year: number } | { age: number } | undefined;
  names: NameRules;
  /** Where a rewording keeps the words of her answers and turns their meaning round. */
  reversals: Record<'negation' | 'roles', (written: Token[], answers: Token[][]) => string[]>;
  /** Without these, the built-in interviewer asks only from the bank. */
  interview?: InterviewRules;
}

export function rulesFor(tag: string): LanguageRules {
  if (isSpanish(tag)) return SPANISH;
  return isEnglish(tag) ? ENGLISH : generalRules(nameRule(tag));
}
