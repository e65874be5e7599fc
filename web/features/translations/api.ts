import { queryOptions } from '@tanstack/react-query';
import type { TypedTranslation } from '../../../schema/requests/translations';
import type { Corrected, Review, SecondLanguage } from '../../../schema/translations';
import { client, json, within } from '../../lib/api';
import { inStory } from '../../lib/for-story';
import { refreshStory, STORY } from '../../lib/query-client';

const POLL_MS = 5000;

/** On a steward's or a helper's page, these are the translations of the author in its address. */
const { translations } = client((url) => inStory(url, location.pathname.match(/^\/(?:steward|help)\/([^/]+)/)?.[1]));

export function isTranslating({ hasModel, stopped, stories }: Review): boolean {
  return hasModel && !stopped && stories.some(({ passages }) => passages.some(({ state }) => state === 'missing'));
}

export const reviewQuery = queryOptions({
  queryKey: [STORY, 'translations'],
  queryFn: (): Promise<Review> => json(translations.$get()),
  staleTime: 0,
  gcTime: 0,
  refetchInterval: ({ state: { data } }) => data !== undefined && isTranslating(data) && POLL_MS,
});

export async function chooseLanguage(language: SecondLanguage | null): Promise<void> {
  await json(translations.language.$put({ json: { language } }));
  await refreshStory();
}

export async function translateNow(): Promise<void> {
  await json(translations.round.$post({}, { init: { signal: within(3) } }));
  await refreshStory();
}

export function saveTranslation(typed: TypedTranslation): Promise<Corrected> {
  return json(translations.corrections.$post({ json: typed }));
}

export async function undoTranslation(id: string): Promise<void> {
  await json(translations.corrections[':id'].$delete({ param: { id } }));
  await refreshStory();
}
