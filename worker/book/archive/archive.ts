import { makeZip } from 'client-zip';
import { m } from '#messages';
import { type Book, photosInside, sourcesOf, storiesIn, voicesIn } from '../../../schema/book';
import { photoSource } from '../../photos/photos';
import { attachment } from '../../platform/files';
import type { Services } from '../../platform/services';
import { bytesOf, jsonPieces } from '../../platform/streams';
import { readRecording } from '../../recordings/playback';
import { recordedSeconds } from '../../recordings/recordings';
import { takesOf } from '../../recordings/takes';
import { voicePath, voiceSounds } from '../../voices/export';
import { fileNameOf, storedFile } from '../files';
import { plainTextPieces } from '../plain-text';
import { photoPath, readerPage } from './reader-page';

export interface Entry {
  name: string;
  input: string | Uint8Array | ReadableStream | AsyncIterable<Uint8Array>;
}

export function jsonEntry(name: string, value: unknown): Entry {
  return { name: `data/${name}.json`, input: bytesOf(jsonPieces(value, 4)) };
}

/** Entries are made one at a time as the ZIP is read, so only one is ever in memory. */
export function zipDownload(entries: AsyncIterable<Entry>, fileName: string): Response {
  return attachment(makeZip(entries), fileName, 'application/zip');
}

/** The book to read offline, with the photos of just the stories in it, and their recordings but for the `silent` answers'. */
export async function* readerEntries(
  services: Services,
  authorId: string,
  book: Book,
  silent: string[] = [],
): AsyncGenerator<Entry> {
  const stories = storiesIn(book);
  const recorded = await recordedSeconds(services, authorId);
  const inOrder = stories.flatMap(sourcesOf).filter((id) => recorded.has(id) && !silent.includes(id));
  const recordings = new Map(
    inOrder.map((id, index) => [id, `recordings/${String(index + 1).padStart(3, '0')}-${id}.mp3`]),
  );
  const sounds = await voiceSounds(services, authorId);
  const voices = new Map(voicesIn(book).flatMap(({ id }) => (sounds.has(id) ? [[id, voicePath(id)]] : [])));

  yield { name: 'index.html', input: bytesOf(readerPage(book, new Map([...recordings, ...voices]))) };
  yield { name: `${m.file_book()}.txt`, input: bytesOf(plainTextPieces(book)) };
  yield jsonEntry('book', book);
  for (const [answerId, name] of recordings) {
    yield { name, input: readRecording(services.files, await takesOf(services.db, authorId, answerId)) };
  }
  for (const [id, name] of voices) {
    const input = await sounds.get(id)?.();
    if (input) yield { name, input };
  }
  const photos = photoSource(services, authorId);
  for (const { id } of photosInside(book)) {
    const input = await photos(id, 'full');
    if (input) yield { name: photoPath(id), input };
  }
}

export async function* typesetEntries(services: Services, authorId: string, book: Book): AsyncGenerator<Entry> {
  for (const format of ['pdf', 'word', 'epub'] as const) {
    yield { name: fileNameOf(format), input: await storedFile(services, authorId, book, format) };
  }
}

/** For the family to keep: all that is in the book, and nothing that is not. */
export async function* archiveEntries(
  services: Services,
  authorId: string,
  book: Book,
  silent: string[],
): AsyncGenerator<Entry> {
  yield* typesetEntries(services, authorId, book);
  yield* readerEntries(services, authorId, book, silent);
}
