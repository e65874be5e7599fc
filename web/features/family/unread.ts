// Apart from the family's other calls, which Home does not need.
import { queryOptions } from '@tanstack/react-query';
import { api, json } from '../../lib/api';

/** The prefix of every query about a family, her own or another's. */
export const FAMILY = 'family';

export const newsQuery = queryOptions({
  queryKey: [FAMILY, 'news'],
  queryFn: (): Promise<{ unread: number }> => json(api.family.news.$get()),
  staleTime: 60_000,
  refetchOnWindowFocus: true,
});
