import { queryOptions } from '@tanstack/react-query';
import type { Certificate, GiftWording } from '../../../../schema/billing';
import { api, json } from '../../../lib/api';
import { showChange } from '../../../lib/query-client';

const gift = api.certificate[':token'];

export const certificateQuery = (token: string) =>
  queryOptions({
    queryKey: ['certificate', token],
    queryFn: (): Promise<Certificate> => json(gift.$get({ param: { token } })),
  });

function show(token: string, certificate: Certificate): Promise<void> {
  return showChange(certificateQuery(token).queryKey, certificate);
}

export async function saveWording(token: string, wording: GiftWording): Promise<void> {
  await show(token, await json(gift.$put({ param: { token }, json: wording })));
}

export async function scheduleDelivery(token: string, email: string, day: string): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  await show(token, await json(gift.delivery.$put({ param: { token }, json: { email, day, timeZone } })));
}

export async function cancelDelivery(token: string): Promise<void> {
  await show(token, await json(gift.delivery.$delete({ param: { token } })));
}
