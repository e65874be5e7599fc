// The PDF's front cover as a picture, since the shelves of many e-readers show no SVG and set no type.
import { encode as toPng } from 'fast-png';
import { create, type Font } from 'fontkit';
import UTIF from 'utif2';
import type { PhotoSource } from '../../../schema/book';
import { type Frame, TRIM } from '../../../schema/cover-art';
import { type Contour, mapped, ORNAMENTS, type Point, polygon } from '../ornaments';
import { coverPage } from '../pdf/layout/cover';
import { STANDARD } from '../pdf/layout/design';
import type { BoxItem, Item, TextItem } from '../pdf/layout/page';
import { EM } from '../pdf/type/face';
import type { WithFonts } from '../pdf/type/fallbacks';
import { fontFiles, literata } from '../pdf/type/literata';
import { fill, paste, type Raster } from './raster';

/** Pixels to a point. At this size a photo's small copy fills its frame. */
const SCALE = 2;
export const COVER_SIZE = { width: TRIM.width * SCALE, height: TRIM.height * SCALE };

/** Contours that are filled together, in points. */
type Shape = Contour[];

function rectangle({ x, y, width, height }: Frame, grown: number): Contour {
  const [left, top, right, bottom] = [x - grown, y - grown, x + width + grown, y + height + grown];
  return polygon([left, top], [right, top], [right, bottom], [left, bottom]);
}

function boxShape({ outline, ...frame }: BoxItem): Shape {
  return outline ? [rectangle(frame, outline / 2), rectangle(frame, -outline / 2).reverse()] : [rectangle(frame, 0)];
}

function glyphShape(font: Font, id: number, [left, baseline]: Point, size: number): Shape {
  const scale = size / font.unitsPerEm;
  const contours: Contour[] = [];
  for (const { command, args } of font.getGlyph(id).path.commands) {
    const step = args.flatMap((x, at): Point[] =>
      at % 2 ? [] : [[left + x * scale, baseline - (args[at + 1] ?? 0) * scale]],
    );
    if (command === 'moveTo') contours.push([]);
    if (step.length > 0) contours.at(-1)?.push(step);
  }
  return contours;
}

function* textShapes({ x, y, size, words, space }: TextItem, fonts: Map<string, Font>): Generator<Shape> {
  let pen = 0;
  for (const word of words) {
    for (const { id, advance, dx, dy, font: name = word.font } of word.glyphs) {
      const font = fonts.get(name);
      if (font) yield glyphShape(font, id, [x + ((pen + dx) * size) / EM, y - (dy * size) / EM], size);
      pen += advance;
    }
    pen += space;
  }
}

function shapesOf(item: Item, fonts: Map<string, Font>): Iterable<Shape> {
  if (item.kind === 'box') return [boxShape(item)];
  if (item.kind === 'text') return textShapes(item, fonts);
  if (item.kind !== 'ornament') return [];
  const placed = ([x, y]: Point): Point => [item.x + (x * item.width) / 100, item.y + (y * item.width) / 100];
  return ORNAMENTS[item.shape].map((contour) => [mapped(contour, placed)]);
}

/** Null if it is damaged: an upload is checked for its structure, but never decoded. */
function decoded(jpeg: Uint8Array): Raster | null {
  const decoder = new UTIF.JpegDecoder();
  try {
    decoder.parse(jpeg);
    const { width, height } = decoder;
    return { width, height, data: decoder.getData({ width, height, forceRGB: true }) };
  } catch {
    return null;
  }
}

/** Without its photo, if that cannot be had, it is the same design as she would have with none. */
export async function coverPng(book: WithFonts, photos?: PhotoSource): Promise<Uint8Array> {
  const jpeg = book.cover?.photo && (await photos?.(book.cover.photo.id, 'small'));
  const picture = jpeg && decoded(jpeg);
  const cover = book.cover && { ...book.cover, photo: picture ? book.cover.photo : null };
  const { items } = coverPage({ ...book, cover }, STANDARD.geometry, literata(book.fallbacks).faces);
  const files = Object.entries(fontFiles(book.fallbacks));
  const fonts = new Map(files.map(([name, file]) => [name, create(new Uint8Array(file)) as Font]));

  const raster = { ...COVER_SIZE, data: new Uint8ClampedArray(COVER_SIZE.width * COVER_SIZE.height * 3) };
  for (const item of items) {
    if (item.kind === 'photo' && picture) {
      const { x, y, width, height } = item;
      paste(raster, picture, { x: x * SCALE, y: y * SCALE, width: width * SCALE, height: height * SCALE });
    } else if ('color' in item) {
      for (const shape of shapesOf(item, fonts)) {
        const inPixels = shape.map((contour) => mapped(contour, ([x, y]) => [x * SCALE, y * SCALE]));
        fill(raster, inPixels, item.color);
      }
    }
  }
  return toPng({ ...raster, channels: 3, depth: 8 });
}
