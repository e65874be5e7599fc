import { queryOptions, type UseMutationResult, useMutation } from '@tanstack/react-query';
import type { Paragraph } from '../../../schema/book';
import type { EditionSummary, Origin } from '../../../schema/editing';
import type { BookChange, Move } from '../../../schema/requests/book';
import { api, json } from '../../lib/api';
import { refreshStory, STORY } from '../../lib/query-client';

export function originsQuery({ text, sources }: Paragraph) {
  return queryOptions({
    queryKey: [STORY, 'origins', sources, text],
    queryFn: (): Promise<Origin[]> => json(api.book.origins.$post({ json: { text, sources } })),
    gcTime: 0,
  });
}

export const editionsQuery = queryOptions({
  queryKey: [STORY, 'editions'],
  queryFn: (): Promise<EditionSummary[]> => json(api.book.editions.$get()),
  staleTime: 0,
});

export const unprintableQuery = queryOptions({
  queryKey: [STORY, 'unprintable'],
  queryFn: (): Promise<string[]> => json(api.book.unprintable.$get()),
  staleTime: 0,
});

const story = api.book.stories[':id'];

export const changes = {
  wording: (change: BookChange) => json(api.book.$patch({ json: change })),
  paragraph: (id: string, paragraph: number, text: string) =>
    json(story.$patch({ param: { id }, json: { paragraph, text } })),
  undoEdits: (id: string) => json(story.edits.$delete({ param: { id } })),
  move: (id: string, move: Move) => json(story.move.$post({ param: { id }, json: move })),
  leaveOut: (id: string) => json(story['leave-out'].$post({ param: { id } })),
  putBack: (id: string) => json(api.book['left-out'][':id'].$delete({ param: { id } })),
  keepEdition: () => json(api.book.editions.$post()),
  restore: (number: number) => json(api.book.editions[':number'].restore.$post({ param: { number: String(number) } })),
};

/** Runs one of `changes`. It is done only once the book on the screen shows it. */
export function useChange(onDone?: () => void): UseMutationResult<unknown, Error, () => Promise<unknown>> {
  return useMutation({
    mutationFn: async (change: () => Promise<unknown>) => {
      await change();
      onDone?.();
      await refreshStory();
    },
  });
}
