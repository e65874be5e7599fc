import { queryOptions } from '@tanstack/react-query';
import type { Listening, SharedRecording } from '../../../../schema/listening';
import { api, HIDDEN, hidden, json } from '../../../lib/api';
import { failedWith } from '../../../lib/api-error';
import { refreshStory, STORY } from '../../../lib/query-client';

export const listeningQuery = queryOptions({
  queryKey: [STORY, 'listening'],
  queryFn: (): Promise<Listening> => json(api.listening.$get()),
  staleTime: 0,
});

/** Turns listening on or off: for one answer if it is named, else for the whole book. */
export async function setListening(on: boolean, answerId?: string): Promise<void> {
  const method = on ? '$put' : '$delete';
  if (answerId) await json<Response>(api.listening[':id'][method]({ param: { id: answerId } }));
  else await json<Response>(api.listening[method]());
  await refreshStory();
}

/** Null for a link that does not play. */
async function findShared(token: string): Promise<SharedRecording | null> {
  if (!/^\w+$/.test(token)) return null;
  return json(api.listen[':token'].$get(HIDDEN, hidden(token))).catch((error: unknown) => {
    if (failedWith(error, 'not_found')) return null;
    throw error;
  });
}

export const sharedQuery = (token: string) =>
  queryOptions({ queryKey: ['shared-recording', token], queryFn: () => findShared(token) });

export function sharedRecordingUrl(token: string): string {
  return `/api/listen/${token}/recording`;
}
