import { primaryLanguage } from './languages';

/** Besides English, the languages in which the fixed questions are written. */
const BANK_LANGUAGES = ['es'] as const;

export type BankLanguage = (typeof BANK_LANGUAGES)[number];

/** Which of them someone who speaks this is asked in. If none, she is asked in English. */
export function bankLanguageOf(tag: string): BankLanguage | undefined {
  return BANK_LANGUAGES.find((one) => one === primaryLanguage(tag));
}
