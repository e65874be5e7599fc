import { COLORS } from '../../typography';
import type { Faces } from '../type/face';
import { type Design, textWidth } from './design';
import type { Item, Row, TextItem } from './page';
import { baselineIn, widthOf } from './paragraph';

const CODE_WIDTH = 60;
/** Scanners need four blank modules on each side, and the smallest code is 21 across. */
const QUIET_ZONE = (CODE_WIDTH * 4) / 21;

const CODES_ACROSS = 2;
const PITCH = CODE_WIDTH + 2 * QUIET_ZONE;

/** Closes a story: a QR code for each of its recordings, up to the right margin, after a few words that say what for. */
export function listeningRow(
  urls: string[],
  invitation: string,
  { geometry, size, leading }: Design,
  faces: Faces,
): Row {
  const lineHeight = Math.ceil(PITCH / leading) * leading;
  const left = textWidth(geometry) - CODE_WIDTH - (Math.min(urls.length, CODES_ACROSS) - 1) * PITCH;
  const text = { words: invitation.split(' ').map((word) => faces.italic.shape(word)), space: 240, size: size * 0.9 };
  const start = left - QUIET_ZONE - widthOf(text);
  const label: TextItem = {
    kind: 'text',
    ...text,
    x: start,
    y: baselineIn(lineHeight, text.size),
    color: COLORS.softInk,
  };
  const codes = urls.flatMap((url, index): Item[] => {
    const x = left + (index % CODES_ACROSS) * PITCH;
    const y = Math.floor(index / CODES_ACROSS) * lineHeight + (lineHeight - CODE_WIDTH) / 2;
    const from = index === 0 ? start : x;
    return [
      { kind: 'qr', x, y, width: CODE_WIDTH, url },
      { kind: 'link', x: from, y, width: x + CODE_WIDTH - from, height: CODE_WIDTH, to: url },
    ];
  });
  return { height: Math.ceil(urls.length / CODES_ACROSS) * lineHeight, keepWithNext: false, items: [label, ...codes] };
}
