import { degrees, PDFDocument } from 'pdf-lib';
import type { Book, PhotoSource } from '../../../../schema/book';
import { coverArt, LETTERING_LEADING, TRIM } from '../../../../schema/cover-art';
import type { CoverSize } from '../../../../schema/requests/print';
import { insisting, joined } from '../../chunks';
import { typographicBook } from '../../typography';
import { PdfFile } from '../draw/pdf-file';
import { frontCover, lettered } from '../layout/cover';
import { STANDARD } from '../layout/design';
import type { Item } from '../layout/page';
import { POINTS_PER_INCH } from '../layout/photos';
import type { Faces } from '../type/face';
import type { WithFonts } from '../type/fallbacks';
import { fontFiles, literata } from '../type/literata';

/** A fold may fall an eighth of an inch either way on a thick book, and half that on a thin one. */
const spineRoom = (spine: number): number => spine - (spine > 36 ? 18 : 9);
const SPINE_SIZES = [20, 17, 14, 12, 10, 8, 6];

const moved = (items: Item[], x: number, y: number): Item[] =>
  items.map((item) => ({ ...item, x: item.x + x, y: item.y + y }));

/** The lower part stays clear for a printer's barcode. */
function backCover(book: Book, faces: Faces): Item[] {
  const { foil: color } = coverArt(book.cover);
  return [
    ...lettered(book.title, faces.italic, { x: 76, y: 190, width: 280, height: 70, color, sizes: [18, 15, 12] }),
    { kind: 'ornament', shape: 'sprig', x: TRIM.width / 2, y: 274, width: 80, color },
  ];
}

/** Lying along the top of a page, to be turned on end. Empty if the spine is too thin to read. */
function spineLettering(book: Book, faces: Faces, spine: number): Item[] {
  const height = spineRoom(spine);
  const sizes = SPINE_SIZES.filter((size) => size * LETTERING_LEADING <= height);
  if (sizes.length === 0) return [];
  const strip = { y: (spine - height) / 2, height, color: coverArt(book.cover).foil, sizes };
  return [
    ...lettered(book.title, faces.roman, { ...strip, x: 40, width: 350 }),
    ...lettered(book.authorName, faces.smallCaps, {
      ...strip,
      x: 410,
      width: 198,
      sizes: sizes.filter((size) => size <= 14),
    }),
  ];
}

/** Back, spine and front on one sheet. Whatever lies beyond the two covers is bleed, or wraps round the boards. */
export async function coverPdf(
  manuscript: WithFonts,
  photos: PhotoSource,
  inches: CoverSize,
  spineText: boolean,
): Promise<Uint8Array> {
  const book = typographicBook({ ...manuscript, chapters: [] });
  const { faces } = literata(book.fallbacks);
  const width = inches.width * POINTS_PER_INCH;
  const height = inches.height * POINTS_PER_INCH;
  const spine = inches.spine * POINTS_PER_INCH;
  const left = (width - spine) / 2 - TRIM.width;
  const top = (height - TRIM.height) / 2;

  const file = await PdfFile.create({ ...STANDARD.geometry, width, height }, fontFiles(book.fallbacks));
  const sheet: Item[] = [
    // A little over, so that rounding leaves no white line at an edge.
    { kind: 'box', x: -2, y: -2, width: width + 4, height: height + 4, color: coverArt(book.cover).ground },
    ...moved(backCover(book, faces), left, top),
    ...moved(frontCover(book, faces), (width + spine) / 2, top),
  ];
  const front = [sheet, spineText ? spineLettering(book, faces, spine) : []].map((items) => file.draw({ items }));
  const flat = await joined(file.chunks(book, { cover: [], front, body: [], chapters: [] }, insisting(photos)));

  // The typesetter sets only level lines, so the spine is set on a page of its own and turned to read downward.
  const document = await PDFDocument.load(flat, { updateMetadata: false });
  const strip = await document.embedPage(document.getPage(1), {
    left: 0,
    right: TRIM.height,
    top: height,
    bottom: height - spine,
  });
  document.getPage(0).drawPage(strip, { x: (width - spine) / 2, y: height - top, rotate: degrees(-90) });
  await document.flush();
  document.removePage(1);
  return document.save({ useObjectStreams: false });
}
