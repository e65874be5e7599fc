// The printer's ornaments, 100 units wide and centered on the origin. Each is one half and its mirror image.

export type Point = [x: number, y: number];

/** A closed shape. The first step is where it starts; a step of one point is a line, and of more a Bézier curve. */
export type Contour = Point[][];

export const mapped = (contour: Contour, move: (point: Point) => Point): Contour =>
  contour.map((step) => step.map(move));

export const polygon = (...corners: Point[]): Contour => corners.map((corner) => [corner]);

// biome-ignore format: a step to a line
const LEAF: Contour = [
  [[0, 0]],
  [[0.2, 0.26], [0.6, 0.24], [1, 0]],
  [[0.6, -0.24], [0.2, -0.26], [0, 0]],
];

function leaf(from: number, degrees: number, length: number): Contour {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle) * length, Math.sin(angle) * length];
  return mapped(LEAF, ([x, y]) => [from + x * cos - y * sin, x * sin + y * cos]);
}

const halfDiamond = (radius: number): Contour => polygon([-0.1, radius], [radius, 0], [-0.1, -radius]);
const leafPair = (x: number, length: number): Contour[] => [leaf(x, 36, length), leaf(x, -36, length)];
const mirrored = (...half: Contour[]): Contour[] => [...half, ...half.map((one) => mapped(one, ([x, y]) => [-x, y]))];
const STEM = polygon([5.5, -0.3], [40.5, -0.3], [40.5, 0.3], [5.5, 0.3]);

/** Their contours overlap, so each is filled by itself. */
export const ORNAMENTS = {
  leaves: mirrored(halfDiamond(6.5), leaf(14, 0, 36)),
  sprig: mirrored(
    halfDiamond(2.6),
    STEM,
    ...leafPair(10, 12),
    ...leafPair(20, 11),
    ...leafPair(30, 10),
    leaf(39, 0, 11),
  ),
};
