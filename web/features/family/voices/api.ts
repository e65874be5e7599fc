import { queryOptions } from '@tanstack/react-query';
import type { GivenVoice, ReceivedVoice, VoiceState } from '../../../../schema/other-voices';
import { api, json, within } from '../../../lib/api';
import { refreshStory } from '../../../lib/query-client';
import { ALWAYS_FRESH, refreshFamily } from '../api';
import { FAMILY } from '../unread';

const circle = api.circles[':authorId'];

/** Whom a recollection is for, and which story it is on, if any. */
export interface Subject {
  authorId: string;
  answerId?: string;
}

export const givenQuery = queryOptions({
  queryKey: [FAMILY, 'given-voices'],
  queryFn: (): Promise<GivenVoice[]> => json(api['given-voices'].$get()),
  ...ALWAYS_FRESH,
});

export const receivedQuery = queryOptions({
  queryKey: [FAMILY, 'voices'],
  queryFn: (): Promise<ReceivedVoice[]> => json(api.voices.$get()),
  ...ALWAYS_FRESH,
});

export const givenSoundUrl = (id: string): string => `/api/given-voices/${id}/recording`;
export const receivedSoundUrl = (id: string): string => `/api/voices/${id}/recording`;

export async function sendVoice({ authorId, answerId }: Subject, text: string, sound: Blob): Promise<void> {
  const body = new FormData();
  body.set('text', text);
  if (answerId) body.set('answerId', answerId);
  if (sound.size > 0) body.set('sound', sound);
  await json(circle.voices.$post({ param: { authorId } }, { init: { body, signal: within(5) } }));
  await refreshFamily();
}

/** Null if it could not be written down. */
export function wordsOfPhrase(authorId: string, wav: Uint8Array<ArrayBuffer>): Promise<string | null> {
  return json(circle['voice-phrase'].$put({ param: { authorId } }, { init: { body: wav, signal: within(2) } })).then(
    ({ text }) => text,
    () => null,
  );
}

export function withdrawVoice(id: string): Promise<unknown> {
  return json(api['given-voices'][':id'].$delete({ param: { id } }));
}

export async function decideVoice(id: string, state: VoiceState): Promise<void> {
  await json(api.voices[':id'].$patch({ param: { id }, json: { state } }));
  await Promise.all([refreshFamily(), refreshStory()]);
}

export function deleteVoice(id: string): Promise<unknown> {
  return json(api.voices[':id'].$delete({ param: { id } }));
}
