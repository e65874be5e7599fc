import { queryOptions } from '@tanstack/react-query';
import type { Correction, NameList, Place, Undone } from '../../../../schema/names';
import type { Respelling } from '../../../../schema/requests/names';
import { api, json } from '../../../lib/api';
import { refreshStory, STORY } from '../../../lib/query-client';

export const namesQuery = queryOptions({
  queryKey: [STORY, 'names'],
  queryFn: (): Promise<NameList> => json(api.names.$get()),
  staleTime: 0,
});

export function findPlaces(respelling: Respelling): Promise<Place[]> {
  return json(api.names.places.$post({ json: respelling }));
}

export function correctName(respelling: Respelling, ticked: Place[]): Promise<Correction> {
  const places = ticked.map(({ answerId, revision, at }) => ({ answerId, revision, at }));
  return json(api.names.corrections.$post({ json: { ...respelling, places } })).finally(refreshStory);
}

export function undoCorrection(id: string): Promise<Undone> {
  return json(api.names.corrections[':id'].$delete({ param: { id } })).finally(refreshStory);
}
