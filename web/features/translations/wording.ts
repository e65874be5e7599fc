import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import type { Mismatch } from '../../../schema/translations';
import { nameIn } from '../../lib/language-names';

export function languageName(language: string): string {
  return nameIn(getLocale(), language);
}

export function describe({ kind, words = '' }: Mismatch): string {
  switch (kind) {
    case 'lost':
      return m.translations_wording_is_in_original({ words });
    case 'added':
      return m.translations_wording_is_in_translation({ words });
    case 'length':
      return m.translations_wording_translation_is_much();
    case 'untranslated':
      return m.translations_wording_this_has_not();
  }
}
