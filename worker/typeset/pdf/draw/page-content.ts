import { encode } from 'uqr';
import type { BoxItem, Item, OrnamentItem, PhotoItem, QrItem, TextItem } from '../layout/page';
import type { Run } from '../type/face';
import { remember } from '../type/remember';
import type { EmbeddedFont } from './embedded-font';
import { ORNAMENT_PATHS } from './ornaments';

export type Fonts = Record<string, EmbeddedFont>;

const rounded = (value: number): number => Math.round(value * 100) / 100;

const rgb = remember((color) => {
  const value = Number.parseInt(color, 16);
  return `${rounded((value >> 16) / 255)} ${rounded(((value >> 8) & 255) / 255)} ${rounded((value & 255) / 255)}`;
});

/** Changes font for each stretch of its glyphs, and then back to the line's own. */
function mixedWord(word: Run, size: number, fonts: Fonts): string {
  const inFont = (name: string): string => `]TJ /${name} ${rounded(size)} Tf[`;
  const shown = word.glyphs.map((glyph, at) => {
    const name = glyph.font ?? word.font;
    const change = glyph.font === word.glyphs[at - 1]?.font ? '' : inFont(name);
    return change + fonts[name]?.encode({ ...word, glyphs: [glyph], drawn: undefined }, size);
  });
  return shown.join('') + inFont(word.font);
}

function text({ x, y, size, color, words, space }: TextItem, pageHeight: number, fonts: Fonts): string {
  // The words of one line share a font: small capitals are a feature of the regular one.
  const name = words[0]?.font;
  const font = name && fonts[name];
  if (!font) return '';
  const { code, width } = font.space();
  const shown = words
    .map((word) => (word.mixed ? mixedWord(word, size, fonts) : font.encode(word, size)))
    .join(`<${code}>${rounded(width - space)}`);
  return `BT ${rgb(color)} rg /${name} ${rounded(size)} Tf ${rounded(x)} ${rounded(pageHeight - y)} Td[${shown}]TJ ET`;
}

function box({ x, y, width, height, color, outline }: BoxItem, pageHeight: number): string {
  const path = `${[x, pageHeight - y - height, width, height].map(rounded).join(' ')} re`;
  return outline ? `${rgb(color)} RG ${outline} w ${path} S` : `${rgb(color)} rg ${path} f`;
}

function ornament({ shape, x, y, width, color }: OrnamentItem, pageHeight: number): string {
  const scale = rounded(width / 100);
  return `q ${rgb(color)} rg ${scale} 0 0 ${scale} ${rounded(x)} ${rounded(pageHeight - y)} cm ${ORNAMENT_PATHS[shape]} Q`;
}

function photo(item: PhotoItem, pageHeight: number, name: string): string {
  const { x, width, height } = item;
  const y = pageHeight - item.y - height;
  const scale = Math.max(width / item.photo.width, height / item.photo.height);
  const [across, up] = [item.photo.width * scale, item.photo.height * scale];
  const matrix = [across, 0, 0, up, x + (width - across) / 2, y + (height - up) / 2];
  return `q ${[x, y, width, height].map(rounded).join(' ')} re W n ${matrix.map(rounded).join(' ')} cm /${name} Do Q`;
}

/** One path, filled once, so that no seams show between the modules. */
function qr({ x, y, width, url }: QrItem, pageHeight: number): string {
  const { data, size } = encode(url, { ecc: 'M', border: 0 });
  let path = '';
  for (const [row, modules] of data.entries()) {
    for (let start = modules.indexOf(true), end = 0; start >= 0; start = modules.indexOf(true, end)) {
      end = start;
      while (modules[end]) end++;
      path += `${start} ${row} ${end - start} 1 re `;
    }
  }
  const scale = (width / size).toFixed(4);
  return `q 0 g ${scale} 0 0 -${scale} ${rounded(x)} ${rounded(pageHeight - y)} cm ${path}f Q`;
}

/** The page's drawing operators, written directly: pdf-lib's own text calls would shape every word again. */
export function pageContent(
  items: Item[],
  pageHeight: number,
  fonts: Fonts,
  nameOf: (photoId: string) => string,
): string {
  function draw(item: Item): string {
    switch (item.kind) {
      case 'text':
        return text(item, pageHeight, fonts);
      case 'box':
        return box(item, pageHeight);
      case 'ornament':
        return ornament(item, pageHeight);
      case 'photo':
        return photo(item, pageHeight, nameOf(item.photo.id));
      case 'qr':
        return qr(item, pageHeight);
      case 'link':
        return '';
    }
  }
  return items.map(draw).join('\n');
}
