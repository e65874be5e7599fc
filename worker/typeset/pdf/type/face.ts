export type FontName = 'regular' | 'italic';

/** Lengths in this folder are in thousandths of the type size, as in a PDF. */
export const EM = 1000;

/** Words share their glyphs, so none is ever changed. */
export interface Glyph {
  readonly id: number;
  /** The characters it stands for: several for a ligature. */
  readonly text: string;
  readonly advance: number;
  readonly dx: number;
  readonly dy: number;
  /** The fallback font that it comes from, if it is not the run's own. */
  font?: string;
}

/** A word, or part of one, with its kerning and ligatures applied. */
export interface Run {
  font: FontName;
  text: string;
  glyphs: Glyph[];
  width: number;
  /** Some of its glyphs are a fallback's. */
  mixed?: boolean;
  /** Only such a word is looked for in the index. */
  hasCapital?: boolean;
  /** How a font has drawn it. Kept here, since looking it up for every word of a book is slow. */
  drawn?: { by: object; as: string };
}

/** A font with a choice of features. All that layout knows of type. */
export interface Face {
  shape(text: string): Run;
}

export interface Faces {
  roman: Face;
  italic: Face;
  smallCaps: Face;
}
