import type { Book } from '../../../schema/book';
import { photoSource } from '../../photos/photos';
import { bookFolder } from '../../platform/files';
import { logFailure } from '../../platform/log';
import type { Services } from '../../platform/services';
import { fingerprintOf } from '../../platform/tokens';
import { readyToSet } from '../files';
import type { Picture } from './id3';

export type Front = Pick<Book, 'title' | 'authorName' | 'language' | 'cover'>;

/** The e-reader's cover. It is stored, since a player asks for the file again at every jump, and drawing it is slow. */
async function drawnCover(services: Services, authorId: string, front: Front): Promise<Uint8Array> {
  const [key, shows] = [`${bookFolder(authorId)}audiobook-cover.png`, await fingerprintOf(front)];
  const stored = await services.files.get(key);
  if (stored?.customMetadata?.shows === shows) return new Uint8Array(await stored.arrayBuffer());
  await stored?.body.cancel();
  const { coverPng } = await import('../../typeset/epub/cover');
  const bytes = await coverPng(await readyToSet(services, { ...front, dedication: null, chapters: [] }));
  await services.files
    .put(key, bytes, { customMetadata: { shows } })
    .catch((error: unknown) => logFailure('book_file_not_stored', error, { authorId }));
  return bytes;
}

/** Her cover's photo, or else her design with the title and her name. */
export async function coverPicture(services: Services, authorId: string, front: Front): Promise<Picture> {
  const photo = front.cover?.photo && (await photoSource(services, authorId)(front.cover.photo.id, 'small'));
  if (photo) return { type: 'image/jpeg', bytes: photo };
  return { type: 'image/png', bytes: await drawnCover(services, authorId, front) };
}
