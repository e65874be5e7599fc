import { ExternalHyperlink, ImageRun, Paragraph, TextRun } from 'docx';
import { encode as toPng } from 'fast-png';
import { encode as toQr } from 'uqr';
import { type Book, type Photo, type PhotoSource, storiesIn } from '../../../schema/book';
import { isEnglish } from '../../../schema/languages';
import { free } from '../chunks';
import { placeForPhoto } from './pour';
import { styled } from './styles';

/** docx counts 96 to the inch. A wide photo is as wide as the text, and leaves room for a caption and some lines. */
const FRAMES = {
  small: { width: 240, height: 220 },
  wide: { width: 432, height: 384 },
  page: { width: 432, height: 620 },
};
/** A photo with few pixels is shown small rather than blurred, down to two inches. */
const SHARP = { scale: 96 / 200, smallestSide: 192 };
const CODE_SIDE = 96;
const PIXELS_A_MODULE = 8;

/** Their places are made before their bytes are fetched, so any that has gone must be found first. Its small copy tells. */
export async function withStoredPhotos(book: Book, source?: PhotoSource): Promise<Book> {
  const stored = new Set<string>();
  for (const { id } of storiesIn(book).flatMap(({ photos = [] }) => photos)) {
    const copy = await source?.(id, 'small');
    if (!copy) continue;
    stored.add(id);
    free(copy);
  }
  const chapters = book.chapters.map((chapter) => ({
    ...chapter,
    stories: chapter.stories.map((story) => ({ ...story, photos: story.photos?.filter(({ id }) => stored.has(id)) })),
  }));
  return { ...book, chapters };
}

export function photoParagraphs({ id, caption, width, height, layout = 'wide' }: Photo): Paragraph[] {
  const sharp = Math.max(SHARP.scale, SHARP.smallestSide / Math.max(width, height));
  const scale = Math.min(FRAMES[layout].width / width, FRAMES[layout].height / height, sharp);
  const picture = new ImageRun({
    type: 'jpg',
    data: placeForPhoto(id),
    transformation: { width: Math.max(width * scale, 1), height: Math.max(height * scale, 1) },
    altText: { name: 'Photo', description: caption },
  });
  const shown = new Paragraph({
    style: caption ? 'CaptionedPhoto' : 'Photo',
    pageBreakBefore: layout === 'page',
    children: [picture],
  });
  return caption ? [shown, styled('Caption', caption)] : [shown];
}

function qrPicture(link: string, description: string): ImageRun {
  const { data: modules, size } = toQr(link, { ecc: 'M', border: 4 });
  const side = size * PIXELS_A_MODULE;
  // At one bit a pixel, each module is one byte across.
  const rows = modules.flatMap((row) =>
    Array.from({ length: PIXELS_A_MODULE }, () => row.map((isDark) => (isDark ? 0 : 255))),
  );
  const data = toPng({ width: side, height: side, data: Uint8Array.from(rows.flat()), channels: 1, depth: 1 });
  return new ImageRun({
    type: 'png',
    data,
    transformation: { width: CODE_SIDE, height: CODE_SIDE },
    altText: { name: 'QR code', description },
  });
}

/** A link for the screen, and a code for paper. */
export function listeningLink(link: string, index: number, language: string): Paragraph {
  const invitation = index === 0 ? 'Hear this story' : `Hear part ${index + 1}`;
  const text = isEnglish(language) ? invitation : link;
  const label = new ExternalHyperlink({ link, children: [new TextRun({ text, style: 'Hyperlink' })] });
  return new Paragraph({ style: 'ListeningLink', children: [label, qrPicture(link, text)] });
}
