import { queryOptions, type UseMutationResult, useMutation } from '@tanstack/react-query';
import { m } from '#messages';
import type { Paragraph } from '../../../../schema/book';
import type { Change, EditionSummary, Origin, ThingToCheck } from '../../../../schema/editing';
import type { BookChange, Move, NewChapter, StoryEdit, StorySplit } from '../../../../schema/requests/book';
import { api, json } from '../../../lib/api';
import { failedWith, messageOf } from '../../../lib/api-error';
import { refreshStory, STORY } from '../../../lib/query-client';
import { toast } from '../../../ui/toast';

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

export const checksQuery = queryOptions({
  queryKey: [STORY, 'checks'],
  queryFn: (): Promise<ThingToCheck[]> => json(api.book.checks.$get()),
  gcTime: 0,
});

export const changesQuery = queryOptions({
  queryKey: [STORY, 'changes'],
  queryFn: (): Promise<Change[]> => json(api.book.changes.$get()),
  gcTime: 0,
});

export const unprintableQuery = queryOptions({
  queryKey: [STORY, 'unprintable'],
  queryFn: (): Promise<string[]> => json(api.book.unprintable.$get()),
  staleTime: 0,
});

const story = api.book.stories[':id'];
const chapter = api.book.chapters[':id'];

/** A story is named by its key, which stays the same when its words change. */
export const changes = {
  wording: (change: BookChange) => json(api.book.$patch({ json: change })),
  edit: (id: string, edit: StoryEdit) => json(story.$patch({ param: { id }, json: edit })),
  settle: (id: string, keep: 'shown' | 'other') =>
    json(api.book.checks[':id'].$post({ param: { id }, json: { keep } })),
  undo: (id: string) => json(api.book.changes[':id'].$delete({ param: { id } })),
  undoEdits: (id: string) => json(story.edits.$delete({ param: { id } })),
  move: (id: string, move: Move) => json(story.move.$post({ param: { id }, json: move })),
  retitle: (id: string, title: string) => json(story.title.$put({ param: { id }, json: { title } })),
  split: (id: string, at: StorySplit) => json(story.split.$post({ param: { id }, json: at })),
  join: (id: string) => json(story.join.$post({ param: { id } })),
  addChapter: (added: NewChapter) => json(api.book.chapters.$post({ json: added })),
  moveChapter: (id: string, position: number) => json(chapter.move.$post({ param: { id }, json: { position } })),
  joinChapter: (id: string) => json(chapter.join.$post({ param: { id } })),
  leaveOut: (id: string) => json(story['leave-out'].$post({ param: { id } })),
  putBack: (id: string) => json(api.book['left-out'][':id'].$delete({ param: { id } })),
  keepEdition: () => json(api.book.editions.$post()),
  restore: (number: number, exactly: boolean) =>
    json(api.book.editions[':number'].restore.$post({ param: { number: String(number) }, json: { exactly } })),
};

/** Runs one of `changes`. It is done only once the book on the screen shows it. */
export function useChange(onDone?: () => void): UseMutationResult<unknown, Error, () => Promise<unknown>> {
  return useMutation({
    mutationFn: async (change: () => Promise<unknown>) => {
      await change().then(onDone, async (error: unknown) => {
        // She was looking at a book that has changed since.
        if (failedWith(error, 'edit_conflict') || failedWith(error, 'not_found')) await refreshStory();
        throw error;
      });
      await refreshStory();
    },
  });
}

/** Says that an act is done, and offers to take it back. */
export function announce(title: string, { changeId }: { changeId: string | null }, text?: string): void {
  const undo = (id: string): Promise<void> =>
    changes
      .undo(id)
      .then(refreshStory)
      .then(
        () => toast({ title: m.reader_api_that_is_undone() }),
        (error: unknown) => toast({ tone: 'problem', title: m.reader_api_we_could_not(), text: messageOf(error) }),
      );
  toast({
    title,
    text,
    ...(changeId && { action: { label: m.undo(), run: () => void undo(changeId) }, milliseconds: 12_000 }),
  });
}
