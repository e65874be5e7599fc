import { type Contour, ORNAMENTS } from '../../ornaments';
import type { OrnamentItem } from '../layout/page';

function filled(contour: Contour): string {
  const steps = contour.map((points, at) => {
    const operator = points.length > 1 ? 'c' : 'l';
    return [...points.flat().map((value) => Number(value.toFixed(2))), at === 0 ? 'm' : operator].join(' ');
  });
  return `${steps.join(' ')} f`;
}

/** As PDF path operators. */
export const ORNAMENT_PATHS: Record<OrnamentItem['shape'], string> = {
  leaves: ORNAMENTS.leaves.map(filled).join(' '),
  sprig: ORNAMENTS.sprig.map(filled).join(' '),
};
