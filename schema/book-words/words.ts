// Nothing that Home loads may import this.
import { primaryLanguage } from '../languages';
import type { Translation } from '../translations';
import { ENGLISH } from './english';
import { SPANISH } from './spanish';
import type { BookWords } from './table';

const TABLES = new Map([
  ['en', ENGLISH],
  ['es', SPANISH],
]);

/** Whatever their countries. */
export const sameLanguage = (one: string, other: string): boolean => primaryLanguage(one) === primaryLanguage(other);

export const hasBookWords = (language: string): boolean => TABLES.has(primaryLanguage(language));

/** What marks a translation as one, in its own language. */
export const labelOf = ({ language, by }: Translation): string => bookWords(language).translation[by];

/** A language with no table of its own has the English one. */
export const bookWords = (language: string): BookWords => TABLES.get(primaryLanguage(language)) ?? ENGLISH;
