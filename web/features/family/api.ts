import { queryOptions } from '@tanstack/react-query';
import type { Locale } from '#messages/runtime';
import type { Family } from '../../../schema/family';
import { api, json } from '../../lib/api';
import { refresh, refreshStory } from '../../lib/query-client';
import { FAMILY, newsQuery } from './unread';

/** Other people change these, so they are read again whenever she comes back. */
export const ALWAYS_FRESH = { staleTime: 0, gcTime: 0, refetchOnWindowFocus: true } as const;

/** How often an open page asks whether it may still show what it does. */
export const WATCH_MS = 5000;

export const familyQuery = queryOptions({
  queryKey: [FAMILY, 'own'],
  queryFn: (): Promise<Family> => json(api.family.$get()),
  ...ALWAYS_FRESH,
});

export function refreshFamily(): Promise<void> {
  return refresh([FAMILY]);
}

export async function invite(name: string, email: string, locale?: Locale): Promise<void> {
  await json(api.family.members.$post({ json: { name, email, locale } }));
  await refreshFamily();
}

export async function replyToNote(id: string, text: string): Promise<void> {
  await json(api.family.notes[':id'].reply.$put({ param: { id }, json: { text } }));
  await refreshFamily();
}

/** The list is left as it is, so that new notes stay marked while she reads them. */
export async function markNewsRead(): Promise<void> {
  await json(api.family.read.$post());
  await refresh(newsQuery.queryKey);
}

export const changes = {
  removeMember: (id: string) => json(api.family.members[':id'].$delete({ param: { id } })),
  nameSteward: (memberId: string | null) => json(api.family.steward.$put({ json: { memberId } })),
  nameHelper: (id: string, helper: boolean) =>
    json(api.family.members[':id'].helper.$put({ param: { id }, json: { helper } })),
  dismiss: (id: string) => json(api.family.notes[':id'].$delete({ param: { id } })),
  decline: (id: string) => json(api.questions[':id'].skip.$post({ param: { id } })).then(refreshStory),
};
