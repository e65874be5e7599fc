import { queryOptions } from '@tanstack/react-query';
import type { Framing, PhotoSize } from '../../../../schema/book';
import type { AnswerPhoto } from '../../../../schema/photos';
import type { PhotoChange } from '../../../../schema/requests/photos';
import { api, json, within } from '../../../lib/api';
import { failedWith } from '../../../lib/api-error';
import { forStory } from '../../../lib/for-story';
import { refreshStory, STORY } from '../../../lib/query-client';

export const photosQuery = queryOptions({
  queryKey: [STORY, 'photos'],
  queryFn: (): Promise<AnswerPhoto[]> => json(api.photos.$get()),
  staleTime: 0,
});

/** The framing is in the address so that a picture already on the screen is fetched again when it changes. */
export function photoUrl(id: string, size: PhotoSize | 'original', framing?: Framing): string {
  return forStory(`/api/photos/${encodeURIComponent(id)}/${size}${framing ? `?v=${Object.values(framing)}` : ''}`);
}

function asForm(fields: Record<string, Blob | number>): { init: RequestInit } {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value instanceof Blob ? value : String(value));
  return { init: { body, signal: within(3) } };
}

export function uploadPhoto(answerId: string, copies: Record<PhotoSize, Blob>): Promise<AnswerPhoto> {
  return json(api.responses[':id'].photos.$post({ param: { id: answerId } }, asForm(copies)));
}

export async function reframePhoto(id: string, copies: Record<PhotoSize, Blob>, framing: Framing): Promise<void> {
  await json(api.photos[':id'].copies.$put({ param: { id } }, asForm({ ...copies, ...framing })));
}

export async function changePhoto(id: string, change: PhotoChange): Promise<void> {
  await json(api.photos[':id'].$patch({ param: { id }, json: change }));
  await refreshStory();
}

/** Safe to repeat: a photo that is already gone counts as removed. */
export async function removePhoto(id: string): Promise<void> {
  await json(api.photos[':id'].$delete({ param: { id } })).catch((error: unknown) => {
    if (!failedWith(error, 'not_found')) throw error;
  });
  await refreshStory();
}
