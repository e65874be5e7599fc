import { ArrowLeft, Languages, Printer } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'wouter';
import { m } from '#messages';
import { getLocale, type Locale, locales } from '#messages/runtime';
import type { Certificate } from '../../../../schema/billing';
import { DAY } from '../../../../schema/calendar';
import { LOCALE_COOKIE, LOCALE_PARAMETER } from '../../../../schema/site';
import { nameIn, ownName } from '../../../lib/language-names';
import { ActionButton } from '../../../ui/action-button';
import { Actions, Button } from '../../../ui/button';
import { CertificateSheet } from './certificate-sheet';

const others = (): Locale[] => locales.filter((locale) => locale !== getLocale());
const pathIn = (locale: Locale, token: string): string => `/certificate?token=${token}&${LOCALE_PARAMETER}=${locale}`;

/** A page has the messages of one language, so the sheet in another is a page of its own. */
export function OtherLanguages({
  token,
  beforeLeaving,
}: {
  token: string;
  beforeLeaving: () => Promise<void>;
}): ReactNode {
  return others().map((locale) => (
    <ActionButton
      key={locale}
      icon={Languages}
      className="w-full"
      failure={m.gift_editor_could_not_prepare()}
      act={() => beforeLeaving().then(() => location.assign(`${pathIn(locale, token)}&back=${getLocale()}`))}
    >
      {m.other_language_show({ language: nameIn(getLocale(), locale) })}
    </ActionButton>
  ));
}

/** Her own language, if she has come from it only to print the sheet in this one. */
export function useGiversLocale(): Locale | undefined {
  const back = useSearchParams()[0].get('back');
  return others().find((locale) => locale === back);
}

interface SheetToPrintProps {
  token: string;
  certificate: Certificate;
  giversLocale: Locale;
}

/** She may not read this language, so there are only two things to press, and the way back is named in hers. */
export function SheetToPrint({ token, certificate, giversLocale }: SheetToPrintProps): ReactNode {
  useEffect(() => {
    // The address has made this the browser's language, which she never meant. In development, messages follow the cookie.
    if (import.meta.env.DEV) return;
    // biome-ignore lint/suspicious/noDocumentCookie: Safari has had cookieStore only since 18.4.
    document.cookie = `${LOCALE_COOKIE}=${giversLocale}; path=/; samesite=lax; max-age=${(365 * DAY) / 1000}`;
  }, [giversLocale]);

  return (
    <div className="max-w-2xl space-y-4 print:max-w-none">
      <Actions>
        <Button
          size="large"
          icon={ArrowLeft}
          lang={giversLocale}
          onPress={() => location.assign(pathIn(giversLocale, token))}
        >
          {ownName(giversLocale)}
        </Button>
        <Button look="primary" size="large" icon={Printer} onPress={() => window.print()}>
          {m.gift_editor_print_certificate()}
        </Button>
      </Actions>
      <CertificateSheet {...certificate} />
    </div>
  );
}
