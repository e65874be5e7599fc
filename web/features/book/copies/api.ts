import { queryOptions } from '@tanstack/react-query';
import { type CopyOrder, isOpen, type Quote, type Shop } from '../../../../schema/copies';
import type { NewCopyOrder, QuoteRequest } from '../../../../schema/requests/copies';
import { api, json, within } from '../../../lib/api';
import { refresh, STORY } from '../../../lib/query-client';

const WHILE_OPEN_MS = 10_000;
const { copies } = api.print;
/** The book is set, and the printer asked several things. */
const patient = () => ({ init: { signal: within(3) } });

export function shopQuery(authorId: string) {
  return queryOptions({
    queryKey: [STORY, 'copies', authorId],
    queryFn: (): Promise<Shop> => json(copies.$get()),
    refetchInterval: ({ state }) => Boolean(state.data?.orders.some(({ status }) => isOpen(status))) && WHILE_OPEN_MS,
    staleTime: 0,
    gcTime: 0,
  });
}

const refreshShop = (): Promise<void> => refresh([STORY, 'copies']);

export const askPrice = (wanted: QuoteRequest): Promise<Quote> => json(copies.quote.$post({ json: wanted }, patient()));

export const orderCopies = (order: NewCopyOrder): Promise<CopyOrder> =>
  json(copies.$post({ json: order }, patient())).finally(refreshShop);

export const cancelOrder = (id: string): Promise<unknown> =>
  json(copies[':id'].$delete({ param: { id } }, patient())).finally(refreshShop);

export const allowOrdering = (id: string, mayOrder: boolean): Promise<unknown> =>
  json(api.family.members[':id'].ordering.$put({ param: { id }, json: { mayOrder } })).finally(refreshShop);
