import { queryOptions } from '@tanstack/react-query';
import type { Book, BookFormat } from '../../../schema/book';
import { SHORT_FILE_NAMES, type ShortStep } from '../../../schema/short-path';
import { api, json, read } from '../../lib/api';
import { STORY } from '../../lib/query-client';
import { fileFrom, saveFile } from '../../lib/save-file';

/** With photos, it may be slow to reach her. */
const DOWNLOAD_PATIENCE_MS = 5 * 60_000;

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

export async function downloadSmallBook(format: BookFormat): Promise<void> {
  const call = api.book.short[format].$get({}, { init: { signal: AbortSignal.timeout(DOWNLOAD_PATIENCE_MS) } });
  saveFile(await read(call, (reply) => fileFrom(reply, SHORT_FILE_NAMES[format])));
}
