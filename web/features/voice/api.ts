import { queryOptions } from '@tanstack/react-query';
import type { Recording } from '../../../schema/voice';
import { api, json } from '../../lib/api';
import { forStory } from '../../lib/for-story';
import { STORY } from '../../lib/query-client';

const WHILE_WAITING_MS = 5000;

export const recordingsQuery = queryOptions({
  queryKey: [STORY, 'recordings'],
  queryFn: (): Promise<Recording[]> => json(api.recordings.$get()),
  staleTime: 0,
  refetchInterval: ({ state }) => (state.data?.some(({ waiting }) => waiting > 0) ? WHILE_WAITING_MS : false),
});

/** The address changes as the recording does, because browsers hold on to sound they have played. */
export function recordingUrl({ answerId, takeIds, seconds }: Recording): string {
  const version = new URLSearchParams({ v: `${takeIds.at(-1)}-${seconds}` });
  return forStory(`/api/responses/${encodeURIComponent(answerId)}/recording?${version}`);
}
