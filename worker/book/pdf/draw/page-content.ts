import type { BoxItem, Item, OrnamentItem, TextItem } from '../layout/page';
import type { FontName } from '../type/face';
import type { EmbeddedFont } from './embedded-font';
import { ORNAMENTS } from './ornaments';

export type Fonts = Record<FontName, EmbeddedFont>;

const rounded = (value: number): number => Math.round(value * 100) / 100;

function rgb(color: string): string {
  const value = Number.parseInt(color, 16);
  return `${rounded((value >> 16) / 255)} ${rounded(((value >> 8) & 255) / 255)} ${rounded((value & 255) / 255)}`;
}

function text({ x, y, size, color, words, space }: TextItem, pageHeight: number, fonts: Fonts): string {
  // The words of one line share a font: small capitals are a feature of the regular one.
  const name = words[0]?.font;
  if (!name) return '';
  const font = fonts[name];
  const { code, width } = font.space();
  const shown = words.map((word) => font.encode(word, size)).join(`<${code}>${rounded(width - space)}`);
  return `BT ${rgb(color)} rg /${name} ${rounded(size)} Tf ${rounded(x)} ${rounded(pageHeight - y)} Td[${shown}]TJ ET`;
}

function box({ x, y, width, height, color, outline }: BoxItem, pageHeight: number): string {
  const path = `${[x, pageHeight - y - height, width, height].map(rounded).join(' ')} re`;
  return outline ? `${rgb(color)} RG ${outline} w ${path} S` : `${rgb(color)} rg ${path} f`;
}

function ornament({ shape, x, y, width, color }: OrnamentItem, pageHeight: number): string {
  const scale = rounded(width / 100);
  return `q ${rgb(color)} rg ${scale} 0 0 ${scale} ${rounded(x)} ${rounded(pageHeight - y)} cm ${ORNAMENTS[shape]} Q`;
}

/** The page's drawing operators, written directly: pdf-lib's own text calls would shape every word again. */
export function pageContent(items: Item[], pageHeight: number, fonts: Fonts): string {
  function draw(item: Item): string {
    switch (item.kind) {
      case 'text':
        return text(item, pageHeight, fonts);
      case 'box':
        return box(item, pageHeight);
      case 'ornament':
        return ornament(item, pageHeight);
      case 'link':
        return '';
    }
  }
  return items.map(draw).join('\n');
}
