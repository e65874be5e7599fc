import { withPlainMarks } from '../../../../schema/lines';

/** A paragraph of a document, whatever its format. Each reader gives a list of these. */
export interface Block {
  /** A list's items stand on consecutive lines, and so do a table's rows. */
  kind: 'heading' | 'paragraph' | 'item' | 'row' | 'caption';
  text: string;
  /** Whether all of it is bold. */
  isBold?: boolean;
  /** The footnotes and endnotes that it refers to, each after its mark. */
  notes?: string[];
  pictures?: Blob[];
}

/** Evens out white space, and leaves every line break. */
export function evenlySpaced(text: string): string {
  const lines = text.replaceAll('\u00ad', '').split(/\r\n|[\n\r\v\f\u2028\u2029]/);
  return withPlainMarks(lines.map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim()).join('\n'))
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

export const noteMark = (number: number | string): string => `[${number}]`;

/** A table's row as one line. A row with one cell, or with paragraphs in a cell, only lays out a page, and is left as it is. */
export function tableRow(cells: Block[][]): Block[] {
  const filled = cells.map((cell) => cell.filter(({ text, pictures }) => text.trim() || pictures?.length));
  const blocks = filled.flat();
  if (cells.length === 1 || filled.some((cell) => cell.length > 1)) return blocks;
  const texts = blocks.map(({ text }) => text.trim()).filter(Boolean);
  return [
    {
      kind: 'row',
      text: texts.join(' | '),
      notes: blocks.flatMap(({ notes = [] }) => notes),
      pictures: blocks.flatMap(({ pictures = [] }) => pictures),
    },
  ];
}
