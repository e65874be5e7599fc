import type { Photo } from '../../../../schema/book';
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
  /** A page number, or an address on the web. */
  to: number | string;
}

export interface PhotoItem {
  kind: 'photo';
  photo: Photo;
  /** The photo fills this frame. If their shapes differ it is cropped evenly, never stretched. */
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The square of the code itself. Layout leaves the quiet zone around it. */
export interface QrItem {
  kind: 'qr';
  x: number;
  y: number;
  width: number;
  url: string;
}

export type Item = TextItem | BoxItem | OrnamentItem | LinkItem | PhotoItem | QrItem;

/** A strip across the text block that no page break may cut. Its items are placed from its own top left. */
export interface Row {
  height: number;
  items: Item[];
  keepWithNext: boolean;
}

/** Something that may wait for the next page while the text runs on. */
export interface Float {
  /**
   * The row it makes in this much room, or null if that is too little; an empty page always takes it.
   * It is due when no text is left to run on.
   */
  fit(room: number, place: { atTop: boolean; isDue: boolean }): Row | null;
}

/** No float may wait past this. */
export const SETTLE = 'settle';

export type Flow = Row | Float | typeof SETTLE;

export interface Page {
  items: Item[];
}

export interface ChapterStart {
  title: string;
  /** Null for what stands before and after the chapters. */
  number: number | null;
  folio: number;
}

export interface BodyPage extends Page {
  /** Its chapter's index in the book. A blank page belongs to the chapter before it, and a foreword or an index to none. */
  chapter: number;
  opens?: ChapterStart;
}

export const gap = (height: number): Row => ({ height, items: [], keepWithNext: true });
