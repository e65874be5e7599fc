import type { Run } from '../type/face';

// Positions are in points from the top left. Colors are six hex digits.

export interface TextItem {
  kind: 'text';
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  color: string;
  words: Run[];
  /** The distance between words, in thousandths of the size. */
  space: number;
}

export interface BoxItem {
  kind: 'box';
  x: number;
  y: number;
  width: number;
  height: number;
  color: string;
  /** Without it, the box is filled. */
  outline?: number;
}

/** Placed by its center. */
export interface OrnamentItem {
  kind: 'ornament';
  shape: 'leaves' | 'sprig';
  x: number;
  y: number;
  width: number;
  color: string;
}

export interface LinkItem {
  kind: 'link';
  x: number;
  y: number;
  width: number;
  height: number;
  folio: number;
}

export type Item = TextItem | BoxItem | OrnamentItem | LinkItem;

/** A strip across the text block that no page break may cut. Its items are placed from its own top left. */
export interface Row {
  height: number;
  items: Item[];
  keepWithNext: boolean;
}

export interface Page {
  items: Item[];
}

export interface ChapterStart {
  title: string;
  number: number;
  folio: number;
}

export interface BodyPage extends Page {
  opens?: ChapterStart;
}

export const gap = (height: number): Row => ({ height, items: [], keepWithNext: true });
