import { ImageRun, Paragraph } from 'docx';
import type { Photo } from '../../../schema/book';
import { styled } from './styles';

/** The width of the text, and a height that leaves room for a caption and some lines. docx counts 96 to the inch. */
const FRAME = { width: 432, height: 384 };

export type Jpegs = ReadonlyMap<string, Uint8Array>;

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
