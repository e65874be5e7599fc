import { m } from '#messages';
import { isEnglish, isSpanish } from './languages';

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
  if (rule === 'english') return m.schema_check_names_places_numbers();
  if (isSpanish(language)) return m.schema_check_numbers_dates_quotations();
  return rule === 'none' ? m.schema_check_quotations_and_numbers() : m.schema_check_quotations_numbers_written();
}
