export type FontName = 'regular' | 'italic';

/** Lengths in this folder are in thousandths of the type size, as in a PDF. */
export const EM = 1000;

export interface Glyph {
  id: number;
  /** The characters it stands for: several for a ligature. */
  text: string;
  advance: number;
  dx: number;
  dy: number;
}

/** A word, or part of one, with its kerning and ligatures applied. */
export interface Run {
  font: FontName;
  text: string;
  glyphs: Glyph[];
  width: number;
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
