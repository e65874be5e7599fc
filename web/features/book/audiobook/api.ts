import { queryOptions } from '@tanstack/react-query';
import type { AudiobookContents } from '../../../../schema/audiobook';
import { api, json } from '../../../lib/api';
import { refreshStory, STORY } from '../../../lib/query-client';

export interface Edition {
  authorId: string;
  /** The family's, which holds only what she shares with them. */
  shared?: boolean;
}

export function audiobookPath({ authorId, shared }: Edition): string {
  return shared ? `/api/circles/${authorId}/audiobook` : '/api/book/audiobook';
}

export const contentsQuery = ({ authorId, shared = false }: Edition) =>
  queryOptions({
    queryKey: [STORY, 'audiobook', authorId, shared],
    queryFn: (): Promise<AudiobookContents> =>
      json(
        shared
          ? api.circles[':authorId'].audiobook.contents.$get({ param: { authorId } })
          : api.book.audiobook.contents.$get(),
      ),
    gcTime: 0,
  });

export async function setHeard(id: string, heard: boolean): Promise<void> {
  await json<Response>(api.book.audiobook.cut[':id'][heard ? '$put' : '$delete']({ param: { id } }));
  await refreshStory();
}
