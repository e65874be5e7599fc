import { queryOptions } from '@tanstack/react-query';
import type { Locale } from '#messages/runtime';
import type { Certificate, GiftWording } from '../../../../schema/billing';
import { api, HIDDEN, hidden, json } from '../../../lib/api';
import { showChange } from '../../../lib/query-client';

const gift = api.certificate[':token'];

export const certificateQuery = (token: string) =>
  queryOptions({
    queryKey: ['certificate', token],
    queryFn: (): Promise<Certificate> => json(gift.$get(HIDDEN, hidden(token))),
  });

function show(token: string, certificate: Certificate): Promise<void> {
  return showChange(certificateQuery(token).queryKey, certificate);
}

export async function saveWording(token: string, wording: GiftWording): Promise<void> {
  await show(token, await json(gift.$put({ ...HIDDEN, json: wording }, hidden(token))));
}

export async function scheduleDelivery(token: string, email: string, day: string, locale: Locale): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  await show(
    token,
    await json(gift.delivery.$put({ ...HIDDEN, json: { email, day, timeZone, locale } }, hidden(token))),
  );
}

export async function cancelDelivery(token: string): Promise<void> {
  await show(token, await json(gift.delivery.$delete(HIDDEN, hidden(token))));
}

export async function reissueGift(token: string): Promise<void> {
  await show(token, await json(gift.reissue.$post(HIDDEN, hidden(token))));
}
