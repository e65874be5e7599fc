// These routes exist only in a local build, so the typed client does not know them.
import { queryOptions } from '@tanstack/react-query';
import type { CallUnderWay, Instructions, KeptRecording, PracticeEnding } from '../../../schema/practice-phone';
import { read } from '../../lib/api';

function ask<Body>(path: string, init?: RequestInit): Promise<Body> {
  return read(fetch(`/api/dev/phone/calls${path}`, init), (reply) => reply.json());
}

/** `keepalive` lets a page that is closing hang up. */
function post<Body>(path: string, body: object = {}): Promise<Body> {
  return ask(path, { method: 'POST', body: JSON.stringify(body), keepalive: true });
}

export const callsQuery = queryOptions({
  queryKey: ['practice-calls'],
  queryFn: () => ask<CallUnderWay[]>(''),
  refetchInterval: 1000,
  // Call Me is pressed in another tab.
  refetchIntervalInBackground: true,
  gcTime: 0,
});

export const ringReminis = (from: string): Promise<CallUnderWay> => post('', { from });
export const answerCall = (sid: string): Promise<Instructions> => post(`/${sid}/answer`);
export const endCall = (sid: string, status: PracticeEnding): Promise<unknown> => post(`/${sid}/end`, { status });

export function callBack(sid: string, url: string, fields: object = {}): Promise<Instructions> {
  return post(`/${sid}/callbacks`, { url, fields });
}

export function keepRecording(sid: string, wav: Uint8Array<ArrayBuffer>): Promise<KeptRecording> {
  return ask(`/${sid}/recordings`, { method: 'POST', body: wav });
}
