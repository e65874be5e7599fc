import { queryOptions, skipToken } from '@tanstack/react-query';
import { type Recording, SOUND } from '../../../../schema/voice';
import { api, json } from '../../../lib/api';
import { forStory } from '../../../lib/for-story';
import { STORY } from '../../../lib/query-client';

const WHILE_WAITING_MS = 5000;

export const recordingsQuery = queryOptions({
  queryKey: [STORY, 'recordings'],
  queryFn: (): Promise<Recording[]> => json(api.recordings.$get()),
  staleTime: 0,
  refetchInterval: ({ state }) => (state.data?.some(({ waiting }) => waiting > 0) ? WHILE_WAITING_MS : false),
});

/** The sound of a recording's takes, without any that the server has been sent since it was listed. */
export function soundQuery(recording: Recording | undefined) {
  return queryOptions({
    queryKey: ['sound', recording?.takeIds],
    queryFn: recording
      ? async (): Promise<Blob> => {
          const range = `bytes=0-${Math.round(recording.seconds * SOUND.bytesPerSecond) - 1}`;
          const reply = await fetch(recordingUrl(recording), { headers: { range } });
          if (!reply.ok) throw new Error(`The recording could not be fetched (${reply.status}).`);
          return reply.blob();
        }
      : skipToken,
    refetchOnReconnect: true,
    gcTime: 0,
  });
}

/** The address changes as the recording does, because browsers hold on to sound they have played. */
export function recordingUrl({ answerId, takeIds, seconds }: Recording): string {
  const version = new URLSearchParams({ v: `${takeIds.at(-1)}-${seconds}` });
  return forStory(`/api/responses/${encodeURIComponent(answerId)}/recording?${version}`);
}
