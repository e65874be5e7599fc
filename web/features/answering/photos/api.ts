import { queryOptions } from '@tanstack/react-query';
import type { PhotoSize } from '../../../../schema/book';
import type { AnswerPhoto } from '../../../../schema/photos';
import { api, json, within } from '../../../lib/api';
import { failedWith } from '../../../lib/api-error';
import { forStory } from '../../../lib/for-story';
import { refreshStory, STORY } from '../../../lib/query-client';

export const photosQuery = queryOptions({
  queryKey: [STORY, 'photos'],
  queryFn: (): Promise<AnswerPhoto[]> => json(api.photos.$get()),
  staleTime: 0,
});

export function photoUrl(id: string, size: PhotoSize): string {
  return forStory(`/api/photos/${encodeURIComponent(id)}/${size}`);
}

export function uploadPhoto(answerId: string, copies: Record<PhotoSize, Blob>): Promise<AnswerPhoto> {
  const body = new FormData();
  for (const [size, copy] of Object.entries(copies)) body.set(size, copy);
  const init = { body, signal: within(3) };
  return json(api.responses[':id'].photos.$post({ param: { id: answerId } }, { init }));
}

export async function saveCaption(id: string, caption: string): Promise<void> {
  await json(api.photos[':id'].$patch({ param: { id }, json: { caption } }));
  await refreshStory();
}

/** Safe to repeat: a photo that is already gone counts as removed. */
export async function removePhoto(id: string): Promise<void> {
  await json(api.photos[':id'].$delete({ param: { id } })).catch((error: unknown) => {
    if (!failedWith(error, 'not_found')) throw error;
  });
  await refreshStory();
}
