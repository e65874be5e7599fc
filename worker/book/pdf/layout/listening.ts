import { COLORS } from '../../typography';
import type { Faces } from '../type/face';
import { type Design, textWidth } from './design';
import type { Row, TextItem } from './page';
import { baselineIn, widthOf } from './paragraph';

const CODE_WIDTH = 60;
/** Scanners need four blank modules on each side, and the smallest code is 21 across. */
const QUIET_ZONE = (CODE_WIDTH * 4) / 21;

/** Closes a story: its QR code at the right margin, after a few words that say what it is for. */
export function listeningRow(url: string, invitation: string, { geometry, size, leading }: Design, faces: Faces): Row {
  const height = Math.ceil((CODE_WIDTH + 2 * QUIET_ZONE) / leading) * leading;
  const right = textWidth(geometry);
  const code = { x: right - CODE_WIDTH, y: (height - CODE_WIDTH) / 2, width: CODE_WIDTH };
  const text = { words: invitation.split(' ').map((word) => faces.italic.shape(word)), space: 240, size: size * 0.9 };
  const x = code.x - QUIET_ZONE - widthOf(text);
  const label: TextItem = { kind: 'text', ...text, x, y: baselineIn(height, text.size), color: COLORS.softInk };
  return {
    height,
    keepWithNext: false,
    items: [
      label,
      { kind: 'qr', ...code, url },
      { kind: 'link', x, y: code.y, width: right - x, height: CODE_WIDTH, to: url },
    ],
  };
}
