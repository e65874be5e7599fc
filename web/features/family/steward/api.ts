import { queryOptions } from '@tanstack/react-query';
import type { Stewarded } from '../../../../schema/family';
import { api, json } from '../../../lib/api';
import { queryClient, refreshStory, STORY } from '../../../lib/query-client';
import { ALWAYS_FRESH, WATCH_MS } from '../api';
import { FAMILY } from '../unread';

export function stewardedQuery(authorId: string) {
  return queryOptions({
    queryKey: [FAMILY, 'steward', authorId],
    queryFn: (): Promise<Stewarded> => json(api.circles[':authorId'].steward.$get({ param: { authorId } })),
    ...ALWAYS_FRESH,
    refetchInterval: WATCH_MS,
  });
}

export function forgetStory(): void {
  queryClient.removeQueries({ queryKey: [STORY] });
}

/** In the tone that the author chose. */
export async function finishBook(): Promise<void> {
  await json(api.autobiography.generate.$post({ query: { soFar: 'true' } }));
  await refreshStory();
}
