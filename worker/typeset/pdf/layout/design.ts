/** In points. */
export interface Geometry {
  width: number;
  height: number;
  /** Paper beyond each edge, which the printer trims off. */
  bleed?: number;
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

const BLEED = 9;
const NARROWEST_OUTER = 42;
/** Lulu's half inch of safety and its gutter, by the most pages that each suits. */
const INNER_MARGINS = [
  { most: 150, inner: SIX_BY_NINE.margins.inner },
  { most: 400, inner: 72 },
  { most: 600, inner: 81 },
];
const WIDEST_INNER = 90;

/** A thicker book loses more of each page in its binding. */
export function printDesign(pages: number): Design {
  const { margins } = SIX_BY_NINE;
  const inner = INNER_MARGINS.find(({ most }) => pages <= most)?.inner ?? WIDEST_INNER;
  const outer = Math.max(NARROWEST_OUTER, margins.inner + margins.outer - inner);
  return { ...STANDARD, geometry: { ...SIX_BY_NINE, bleed: BLEED, margins: { ...margins, inner, outer } } };
}

export const textWidth = ({ width, margins }: Geometry): number => width - margins.inner - margins.outer;
export const textHeight = ({ height, margins }: Geometry): number => height - margins.top - margins.bottom;
