import { COLORS } from '../../typography';
import type { Face, Faces } from '../type/face';
import { type Design, textHeight, textWidth } from './design';
import { gap, type OrnamentItem, type Row } from './page';
import { heightOf } from './paginate';
import { keptWithNext, paragraphSetter, type Style } from './paragraph';

const ORNAMENT_EMS = { leaves: 2.6, sprig: 6 };
const CHAPTER_SINK = 0.13;
/** How far a running head stands above the text block. */
export const HEAD_RISE = 32;

export function centered(face: Face, size: number, width: number, color: string = COLORS.ink): Style {
  return { face, size, leading: size * 1.28, color, align: 'center', width };
}

export function runningHeadStyle(design: Design, faces: Faces): Style {
  const size = design.size * 0.85;
  const width = textWidth(design.geometry) - size * 6;
  return { ...centered(faces.smallCaps, size, width, COLORS.softInk), leading: 16, left: size * 3 };
}

export function ornamentRow({ geometry, size, leading }: Design, shape: OrnamentItem['shape'], lines: number): Row {
  const height = leading * lines;
  const place = { x: textWidth(geometry) / 2, y: height / 2, width: size * ORNAMENT_EMS[shape] };
  return { height, items: [{ kind: 'ornament', shape, ...place, color: COLORS.oxblood }], keepWithNext: true };
}

export function chapterHeading(title: string, number: number | null, design: Design, faces: Faces): Row[] {
  const { geometry, size, leading } = design;
  const width = textWidth(geometry);
  const setNumber = paragraphSetter(centered(faces.italic, size + 7, width, COLORS.oxblood));
  const setTitle = paragraphSetter(centered(faces.roman, size + (title.length > 80 ? 4 : 12), width));
  const rows = [
    gap(textHeight(geometry) * CHAPTER_SINK),
    ...(number === null ? [] : [...keptWithNext(setNumber(String(number))), gap(leading / 2)]),
    ...keptWithNext(setTitle(title)),
    ornamentRow(design, 'sprig', 2),
  ];
  // A whole number of lines, so that the text below lines up with the facing page.
  return [...rows, gap(2 * leading - (heightOf(rows) % leading))];
}
