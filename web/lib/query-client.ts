import { QueryClient } from '@tanstack/react-query';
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

/** The prefix of every query that a saved, changed or deleted answer puts out of date. */
export const STORY = 'story';

export function refreshStory(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [STORY] });
}
