import { ImageRun, Paragraph } from 'docx';
import type { Book, Photo, PhotoSource } from '../../../schema/book';
import { styled } from './styles';

/** The width of the text, and a height that leaves room for a caption and some lines. docx counts 96 to the inch. */
const FRAME = { width: 432, height: 384 };

export type Jpegs = ReadonlyMap<string, Uint8Array>;

/** The small copies, by id. A photo that has gone is left out. */
export async function loadJpegs({ chapters }: Book, source: PhotoSource): Promise<Jpegs> {
  const jpegs = new Map<string, Uint8Array>();
  const waiting = chapters.flatMap(({ stories }) => stories).flatMap(({ photos = [] }) => photos);
  const loadRest = async (): Promise<void> => {
    for (let photo = waiting.pop(); photo; photo = waiting.pop()) {
      const jpeg = await source(photo.id, 'small');
      if (jpeg) jpegs.set(photo.id, jpeg);
    }
  };
  // A Worker may have six connections open at once.
  await Promise.all(Array.from({ length: 6 }, loadRest));
  return jpegs;
}

export function photoParagraphs({ id, caption, width, height }: Photo, jpegs: Jpegs): Paragraph[] {
  const data = jpegs.get(id);
  if (!data) return [];
  const scale = Math.min(FRAME.width / width, FRAME.height / height, 1);
  const picture = new ImageRun({
    type: 'jpg',
    data,
    transformation: { width: Math.max(width * scale, 1), height: Math.max(height * scale, 1) },
    altText: { name: 'Photo', description: caption },
  });
  if (!caption) return [new Paragraph({ style: 'Photo', children: [picture] })];
  return [new Paragraph({ style: 'CaptionedPhoto', children: [picture] }), styled('Caption', caption)];
}
