import { queryOptions } from '@tanstack/react-query';
import type { Book, BookFormat } from '../../../../schema/book';
import type { ShortStep } from '../../../../schema/short-path';
import { api, json } from '../../../lib/api';
import { download } from '../../../lib/download';
import { STORY } from '../../../lib/query-client';

export const shortPathQuery = queryOptions({
  queryKey: [STORY, 'short-path'],
  queryFn: (): Promise<ShortStep[]> => json(api.book.short.questions.$get()),
  gcTime: 0,
});

export const smallBookQuery = queryOptions({
  queryKey: [STORY, 'small-book'],
  queryFn: (): Promise<Book> => json(api.book.short.$get()),
  gcTime: 0,
});

export function downloadSmallBook(format: BookFormat): Promise<string> {
  return download(`/api/book/short/${format}`);
}
