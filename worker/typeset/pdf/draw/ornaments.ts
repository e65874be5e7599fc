import type { OrnamentItem } from '../layout/page';

// PDF path operators, 100 units wide and centered on the origin. Each is one half and its mirror image.

function leaf(x: number, degrees: number, length: number): string {
  const angle = (degrees * Math.PI) / 180;
  const cos = (Math.cos(angle) * length).toFixed(2);
  const sin = Math.sin(angle) * length;
  const turn = `${cos} ${sin.toFixed(2)} ${(-sin).toFixed(2)} ${cos} ${x} 0 cm`;
  return `q ${turn} 0 0 m .2 .26 .6 .24 1 0 c .6 -.24 .2 -.26 0 0 c f Q`;
}

const halfDiamond = (radius: number): string => `-.1 ${radius} m ${radius} 0 l -.1 ${-radius} l f`;
const mirrored = (half: string): string => `${half} q -1 0 0 1 0 0 cm ${half} Q`;
const leafPair = (x: number, length: number): string => `${leaf(x, 36, length)} ${leaf(x, -36, length)}`;

export const ORNAMENTS: Record<OrnamentItem['shape'], string> = {
  leaves: mirrored(`${halfDiamond(6.5)} ${leaf(14, 0, 36)}`),
  sprig: mirrored(
    [
      halfDiamond(2.6),
      '5.5 -.3 35 .6 re f',
      leafPair(10, 12),
      leafPair(20, 11),
      leafPair(30, 10),
      leaf(39, 0, 11),
    ].join(' '),
  ),
};
