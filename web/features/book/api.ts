import { queryOptions } from '@tanstack/react-query';
import type { BookFormat, BookStatus, Tone } from '../../../schema/book';
import type { BookSoFar } from '../../../schema/editing';
import type { StageId } from '../../../schema/stages';
import { api, json } from '../../lib/api';
import { download } from '../../lib/download';
import { STORY, showChange } from '../../lib/query-client';
import { updateAuthor } from '../../lib/session';

const POLL_MS = 1000;

export const bookQuery = queryOptions({
  queryKey: [STORY, 'book'],
  queryFn: (): Promise<BookSoFar> => json(api.book.$get()),
  staleTime: 0,
  gcTime: 0,
});

export const titleQuery = queryOptions({
  queryKey: [STORY, 'book-title'],
  queryFn: (): Promise<{ title: string }> => json(api.book.title.$get()),
});

export const bookStatusQuery = queryOptions({
  queryKey: [STORY, 'book-status'],
  queryFn: (): Promise<BookStatus> => json(api.autobiography.$get()),
  staleTime: 0,
  refetchInterval: (query) => query.state.data?.status === 'writing' && POLL_MS,
});

/** Safe to repeat: a second request joins the book being written. */
export async function generateBook(autobiographyTone: Tone, soFar: boolean): Promise<void> {
  updateAuthor(await json(api.user.update.$patch({ json: { autobiographyTone } })));
  const status: BookStatus = await json(api.autobiography.generate.$post({ query: { soFar: String(soFar) } }));
  await showChange(bookStatusQuery.queryKey, status);
}

export function downloadBook(format: BookFormat, largePrint = false): Promise<string> {
  return download(`/api/autobiography/download/${format}?largePrint=${largePrint}`);
}

export function downloadArchive(): Promise<string> {
  return download('/api/book/archive');
}

export function downloadAnswers(stageId: StageId): Promise<string> {
  return download(`/api/responses/download/${stageId}`);
}
