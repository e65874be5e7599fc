import { useEffect, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { getLocale } from '#messages/runtime';
import type { Person } from '../../../schema/accounts';
import { api, json } from '../../lib/api';
import { forgetPick, openIn, pickedLocale } from '../../lib/page-locale';
import { updateAuthor } from '../../lib/session';

async function settle({ locale: hers }: Person): Promise<void> {
  const locale = getLocale();
  if (hers !== locale) {
    if (pickedLocale() !== locale) return openIn(hers);
    updateAuthor(await json(api.user.settings.$patch({ json: { locale } })));
  }
  forgetPick();
}

/** The page takes her account's language, unless she has just picked this one: then her account takes it. */
export function useHerLocale(person: Person): void {
  // Only as she arrives: a change made on another device must not reload the page while she speaks.
  const [arriving] = useState(person);
  // A giver may have opened her certificate in the language of the person it is for.
  const printing = useLocationProperty(
    () => location.pathname === '/certificate' && location.search.includes('&back='),
  );
  useEffect(() => {
    if (printing) return;
    // After the address has moved on from a spent link. A pick that cannot be saved still holds in this tab.
    const timer = setTimeout(() => settle(arriving).catch(() => {}));
    return () => clearTimeout(timer);
  }, [arriving, printing]);
}
