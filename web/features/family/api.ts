import { queryOptions } from '@tanstack/react-query';
import { api, json } from '../../lib/api';

export const newsQuery = queryOptions({
  queryKey: ['family', 'news'],
  queryFn: (): Promise<{ unread: number }> => json(api.family.news.$get()),
  staleTime: 60_000,
  refetchOnWindowFocus: true,
});
