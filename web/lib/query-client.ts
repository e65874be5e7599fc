import { type DataTag, QueryClient, type QueryKey, type Updater } from '@tanstack/react-query';
import { isPassing } from './api-error';

/** Every read retries this way. A write opts in only if repeating it does no harm. */
export function retryPassing(failures: number, error: Error): boolean {
  return failures < 2 && isPassing(error);
}

// By default an offline request would wait in silence; she is told instead.
const shared = { networkMode: 'always', retryDelay: (failures: number) => 400 * 2 ** failures } as const;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { ...shared, retry: retryPassing, staleTime: Number.POSITIVE_INFINITY, refetchOnWindowFocus: false },
    mutations: shared,
  },
});

/**
 * Reads again after a change. A read that set out before the change is dropped first: the library would wait for it if
 * it were the first, and take its old news as fresh.
 */
export async function refresh(queryKey: QueryKey): Promise<void> {
  await queryClient.cancelQueries({ queryKey });
  await queryClient.invalidateQueries({ queryKey });
}

/** Shows the outcome of a change without reading again, and lets no older read put back what was there before. */
export async function showChange<Data>(
  queryKey: DataTag<QueryKey, Data, Error>,
  change: Updater<NoInfer<Data> | undefined, NoInfer<Data> | undefined>,
): Promise<void> {
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData<Data>(queryKey as QueryKey, change);
}

/** The prefix of every query that a saved, changed or deleted answer puts out of date. */
export const STORY = 'story';

export function refreshStory(): Promise<void> {
  return refresh([STORY]);
}
