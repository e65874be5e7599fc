import { m } from '#messages';
import type { PhotoSize } from '../../../schema/book';
import { MAX_IMPORTED_STORIES, ORIGINAL_PART_BYTES } from '../../../schema/bring';
import { makeCopies } from '../answering/photos/copies';
import { cannotBring, type FoundPicture, type FoundWriting } from './found';
import type { Sound } from './recording/decode';
import type { Part } from './recording/pauses';
import { isWriting, readWriting } from './writing/read-writing';

export type Found =
  | { kind: 'writing'; stories: FoundWriting[]; loosePictures: FoundPicture[] }
  | { kind: 'recording'; sound: Sound; stories: Part[] }
  | { kind: 'photo'; copies: Record<PhotoSize, Blob> };

const RECORDING = /\.(?:mp3|m4a|m4b|aac|wav|ogg|oga|opus|flac|mp4|m4v|mov|3gp|webm|mkv)$/i;
const PHOTO = /\.(?:jpe?g|jfif|png|gif|bmp|webp|avif|hei[cf]|tiff?)$/i;

const EMPTY = m.read_file_this_file_is();
const UNKNOWN = m.read_file_we_cannot_read();
const TOO_MANY = m.read_file_it_has_more({ maxImportedStories: MAX_IMPORTED_STORIES });

export async function readFile(file: File, onProgress: (share: number) => void): Promise<Found> {
  if (file.size === 0) throw cannotBring(EMPTY);
  if (isWriting(file.name)) {
    const stories = await readWriting(file);
    if (stories.length > MAX_IMPORTED_STORIES) throw cannotBring(TOO_MANY);
    const loosePictures = stories.flatMap(({ text, pictures }) => (text ? [] : pictures));
    return { kind: 'writing', stories: stories.filter(({ text }) => text), loosePictures };
  }
  if (PHOTO.test(file.name) || file.type.startsWith('image/')) return { kind: 'photo', copies: await makeCopies(file) };
  if (!RECORDING.test(file.name) && !/^(?:audio|video)\//.test(file.type)) throw cannotBring(UNKNOWN);
  const [{ openSound }, { findParts }] = await Promise.all([
    import('./recording/decode'),
    import('./recording/listen'),
  ]);
  const sound = await openSound(file);
  return { kind: 'recording', sound, stories: await findParts(sound, onProgress) };
}

export const partOf = (file: File, part: number): Blob =>
  file.slice(part * ORIGINAL_PART_BYTES, (part + 1) * ORIGINAL_PART_BYTES);

/** A hash of its parts' hashes, since the browser hashes only what it holds whole. */
export async function idOf(file: File): Promise<string> {
  const hash = async (blob: Blob): Promise<ArrayBuffer> => crypto.subtle.digest('SHA-256', await blob.arrayBuffer());
  const hashes: ArrayBuffer[] = [];
  for (let part = 0; part * ORIGINAL_PART_BYTES < file.size; part++) hashes.push(await hash(partOf(file, part)));
  const bytes = new Uint8Array(await hash(new Blob(hashes)), 0, 12);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
