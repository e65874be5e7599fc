import { queryOptions } from '@tanstack/react-query';
import { type BookFormat, type BookStatus, fileNameOf, type Tone } from '../../../schema/book';
import type { BookSoFar } from '../../../schema/editing';
import type { Site } from '../../../schema/site';
import type { StageId } from '../../../schema/stages';
import { api, json, read } from '../../lib/api';
import { queryClient, STORY } from '../../lib/query-client';
import { fileFrom, saveFile } from '../../lib/save-file';
import { updateAuthor } from '../../lib/session';

const POLL_MS = 1000;
/** A long life takes a while to set in type, and longer to reach her on a slow connection. */
const DOWNLOAD_PATIENCE_MS = 10 * 60_000;

export const siteQuery = queryOptions({ queryKey: ['site'], queryFn: (): Promise<Site> => json(api.site.$get()) });

export const bookQuery = queryOptions({
  queryKey: [STORY, 'book'],
  queryFn: (): Promise<BookSoFar> => json(api.book.$get()),
  staleTime: 0,
  gcTime: 0,
});

export const bookStatusQuery = queryOptions({
  queryKey: [STORY, 'book-status'],
  queryFn: (): Promise<BookStatus> => json(api.autobiography.$get()),
  staleTime: 0,
  refetchInterval: (query) => query.state.data?.status === 'writing' && POLL_MS,
});

/** Safe to repeat: a second request joins the book being written. */
export async function generateBook(autobiographyTone: Tone): Promise<void> {
  updateAuthor(await json(api.user.update.$patch({ json: { autobiographyTone } })));
  const status: BookStatus = await json(api.autobiography.generate.$post());
  await queryClient.cancelQueries(bookStatusQuery);
  queryClient.setQueryData(bookStatusQuery.queryKey, status);
}

export async function downloadBook(format: BookFormat, largePrint = false): Promise<void> {
  const init = { signal: AbortSignal.timeout(DOWNLOAD_PATIENCE_MS) };
  const call = api.autobiography.download[format].$post({ json: { largePrint } }, { init });
  saveFile(await read(call, (reply) => fileFrom(reply, fileNameOf(format, largePrint))));
}

export async function downloadArchive(): Promise<void> {
  // It may hold hours of sound, so it is given as long as it takes.
  const call = api.book.archive.$get({}, { init: { signal: new AbortController().signal } });
  saveFile(await read(call, (reply) => fileFrom(reply, 'My_Autobiography.zip')));
}

export async function downloadAnswers(stageId: StageId): Promise<void> {
  const call = api.responses.download[':stageId'].$get({ param: { stageId } });
  saveFile(await read(call, (reply) => fileFrom(reply, 'Q&A_Export.txt')));
}
