import { ExternalHyperlink, Paragraph, TextRun } from 'docx';
import { encode as toPng } from 'fast-png';
import { encode as toQr } from 'uqr';
import { type Book, type Photo, type PhotoSource, photosInside } from '../../../schema/book';
import { bookWords, hasBookWords } from '../../../schema/book-words/words';
import { free } from '../chunks';
import type { Pictures } from './pictures';
import { styled } from './styles';

/** In pixels, 96 to the inch. A wide photo is as wide as the text, and leaves room for a caption and some lines. */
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
  for (const { id } of photosInside(book)) {
    const copy = await source?.(id, 'small');
    if (!copy) continue;
    stored.add(id);
    free(copy);
  }
  const chapters = book.chapters.map((chapter) => ({
    ...chapter,
    stories: chapter.stories.map((story) => ({ ...story, photos: story.photos?.filter(({ id }) => stored.has(id)) })),
  }));
  return { ...book, chapters, album: book.album?.filter(({ id }) => stored.has(id)) };
}

export function photoParagraphs(
  { id, caption, width, height, layout = 'wide' }: Photo,
  pictures: Pictures,
  source?: PhotoSource,
): Paragraph[] {
  const sharp = Math.max(SHARP.scale, SHARP.smallestSide / Math.max(width, height));
  const scale = Math.min(FRAMES[layout].width / width, FRAMES[layout].height / height, sharp);
  const picture = pictures.place({
    type: 'jpg',
    width: width * scale,
    height: height * scale,
    description: caption,
    bytes: async () => (await source?.(id, 'medium')) ?? new Uint8Array(),
  });
  const shown = new Paragraph({
    style: caption ? 'CaptionedPhoto' : 'Photo',
    pageBreakBefore: layout === 'page',
    children: [picture],
  });
  return caption ? [shown, styled('Caption', caption)] : [shown];
}

function qrPng(link: string): Uint8Array {
  const { data: modules, size } = toQr(link, { ecc: 'M', border: 4 });
  const side = size * PIXELS_A_MODULE;
  // At one bit a pixel, each module is one byte across.
  const rows = modules.flatMap((row) =>
    Array.from({ length: PIXELS_A_MODULE }, () => row.map((isDark) => (isDark ? 0 : 255))),
  );
  return toPng({ width: side, height: side, data: Uint8Array.from(rows.flat()), channels: 1, depth: 1 });
}

/** A link for the screen, and a code for paper. */
export function listeningLink(link: string, index: number, language: string, pictures: Pictures): Paragraph {
  const text = hasBookWords(language) ? bookWords(language).hear(index + 1) : link;
  const label = new ExternalHyperlink({ link, children: [new TextRun({ text, style: 'Hyperlink' })] });
  const code = pictures.place({
    type: 'png',
    width: CODE_SIDE,
    height: CODE_SIDE,
    description: text,
    bytes: () => qrPng(link),
  });
  return new Paragraph({ style: 'ListeningLink', children: [label, code] });
}
