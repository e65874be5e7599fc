/** In points. */
export interface Geometry {
  width: number;
  height: number;
  margins: { top: number; bottom: number; inner: number; outer: number };
}

export interface Design {
  geometry: Geometry;
  /** The size of the text, in points. Headings and running heads follow from it. */
  size: number;
  leading: number;
  /** Justified text is also hyphenated. */
  justified: boolean;
}

const SIX_BY_NINE: Geometry = { width: 432, height: 648, margins: { top: 70, bottom: 58, inner: 60, outer: 48 } };

export const STANDARD: Design = { geometry: SIX_BY_NINE, size: 11.5, leading: 16.75, justified: true };
export const LARGE_PRINT: Design = { geometry: SIX_BY_NINE, size: 16, leading: 23.5, justified: false };

export const textWidth = ({ width, margins }: Geometry): number => width - margins.inner - margins.outer;
export const textHeight = ({ height, margins }: Geometry): number => height - margins.top - margins.bottom;
