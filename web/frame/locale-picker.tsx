import type { ReactNode } from 'react';
import { m } from '#messages';
import { getLocale, locales } from '#messages/runtime';
import { pickLocale } from '../lib/page-locale';

/** Each language goes by its own name, so that someone who cannot read this page can still find hers. */
export function LocalePicker(): ReactNode {
  return (
    <nav aria-label={m.locale_picker_label()} className="flex flex-wrap gap-x-6">
      {locales.map((locale) => (
        <button
          key={locale}
          type="button"
          lang={locale}
          aria-current={locale === getLocale()}
          className="min-h-12 capitalize underline underline-offset-4 aria-[current=true]:font-semibold aria-[current=true]:no-underline"
          onClick={() => pickLocale(locale)}
        >
          {new Intl.DisplayNames(locale, { type: 'language' }).of(locale)}
        </button>
      ))}
    </nav>
  );
}
