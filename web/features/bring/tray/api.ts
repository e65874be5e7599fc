import { queryOptions } from '@tanstack/react-query';
import type { ListedTrayPhoto } from '../../../../schema/photos';
import type { TrayChange } from '../../../../schema/requests/bring';
import { api, json } from '../../../lib/api';
import { failedWith } from '../../../lib/api-error';
import { refreshStory, STORY } from '../../../lib/query-client';

const photo = api.tray[':id'];

export const trayQuery = queryOptions({
  queryKey: [STORY, 'tray'],
  queryFn: (): Promise<ListedTrayPhoto[]> => json(api.tray.$get()),
  staleTime: 0,
});

export const changeInTray = (id: string, change: TrayChange): Promise<void> =>
  json(photo.$patch({ param: { id }, json: change })).then(refreshStory);

export const askAbout = (id: string): Promise<void> =>
  json(photo.question.$post({ param: { id }, json: {} })).then(refreshStory);

export const moveToStory = (id: string, answerId: string): Promise<void> =>
  json(photo.story.$post({ param: { id }, json: { answerId } })).then(refreshStory);

/** Safe to repeat: a photo that is already gone counts as removed. */
export async function removeFromTray(id: string): Promise<void> {
  await json(photo.$delete({ param: { id } })).catch((error: unknown) => {
    if (!failedWith(error, 'not_found')) throw error;
  });
  await refreshStory();
}
