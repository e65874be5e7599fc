import { isEnglish } from './languages';

/** How far names can be told from other words, and matched. */
export type NameRule = 'english' | 'exact' | 'inflected' | 'none';

export function nameRule(language: string): NameRule {
  if (isEnglish(language)) return 'english';
  if (/^(?:da|es|fr|it|nl|pt|sv|vi)\b/i.test(language)) return 'exact';
  // German gives every noun a capital, and many scripts have none.
  return /^(?:cs|el|hu|pl|ro|ru|tr|uk)\b/i.test(language) ? 'inflected' : 'none';
}

export function checkCovers(language: string): string {
  const rule = nameRule(language);
  if (rule === 'english') return 'Names, places, numbers, dates and quotations are checked against what you said.';
  return rule === 'none'
    ? 'Quotations and numbers written in digits are checked against what you said. In your language, names and numbers written as words are not.'
    : 'Quotations, numbers written in digits and most names are checked against what you said. In your language, months and numbers written as words may not be.';
}
