import { queryOptions, useQuery } from '@tanstack/react-query';
import type { PhoneLine } from '../../../schema/phone';
import type { PhoneSettings } from '../../../schema/requests/phone';
import type { Site } from '../../../schema/site';
import { api, client, json } from '../../lib/api';
import { inStory } from '../../lib/for-story';
import { refresh, refreshStory } from '../../lib/query-client';
import { updateAuthor } from '../../lib/session';
import { siteQuery } from '../../lib/site';

/** The author whom a helper is acting for. Undefined for the author herself. */
export type Whom = { id: string; name: string } | undefined;

const PHONE = 'phone';

/** A helper's list of circles reads several lines at once, so the page's address cannot say whose. */
const phoneOf = (whom: Whom) => client((url) => inStory(url, whom?.id)).phone;

/** Null where calls are not offered, and undefined until that is known. */
export function useOffer(): Site['phone'] | undefined {
  return useQuery(siteQuery).data?.phone;
}

export function lineQuery(whom: Whom) {
  return queryOptions({
    queryKey: [PHONE, whom?.id],
    queryFn: (): Promise<PhoneLine> => json(phoneOf(whom).$get()),
    staleTime: 0,
    gcTime: 0,
    refetchOnWindowFocus: true,
  });
}

/** Reads again after a refusal too, which may mean that a call has changed things meanwhile. */
async function change(call: Promise<unknown>): Promise<void> {
  await call.finally(() => refresh([PHONE]));
}

export async function saveLine(whom: Whom, settings: PhoneSettings): Promise<void> {
  await change(json(phoneOf(whom).$put({ json: settings })));
  // Her number and her time zone are on her profile too.
  if (!whom) updateAuthor(await json(api.user.current.$get()));
}

export const ringNow = (whom: Whom): Promise<void> => change(json(phoneOf(whom).calls.$post()));

export const choosePin = (pin: string | null): Promise<void> => change(json(api.phone.pin.$put({ json: { pin } })));

export const heldSound = (whom: Whom, id: string): string => inStory(`/api/phone/held/${id}/recording`, whom?.id);

export async function acceptHeld(whom: Whom, id: string): Promise<void> {
  await change(json(phoneOf(whom).held[':id'].$post({ param: { id } })));
  void refreshStory();
}

export async function deleteHeld(id: string): Promise<void> {
  await change(json(api.responses[':id'].$delete({ param: { id } })));
  void refreshStory();
}
