import type { Locale } from '#messages/runtime';
import { LOCALE_PARAMETER } from '../../schema/site';
import { TabStore } from './device';

const choices = new TabStore<Locale>('locale');

/** Each language is a build of its own, so the page is loaded again. What she has typed or said is on the device. */
export function openIn(locale: Locale): void {
  const address = new URL(location.href);
  address.searchParams.set(LOCALE_PARAMETER, locale);
  location.replace(address);
}

/** Her own choice, which becomes her account's once she is signed in. */
export function pickLocale(locale: Locale): void {
  choices.set('picked', locale);
  openIn(locale);
}

export const pickedLocale = (): Locale | null => choices.get('picked');
export const forgetPick = (): void => choices.remove('picked');
