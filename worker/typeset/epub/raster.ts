// A Worker has no canvas. This is as much of one as a cover needs: smooth shapes in flat colors, and a photo.
import type { Frame } from '../../../schema/cover-art';
import type { Contour, Point } from '../ornaments';

/** Three bytes a pixel: red, green and blue. */
export interface Raster {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

const LINES_A_CURVE = 8;
const SCANS_A_ROW = 4;

const between = (from: number, to: number, part: number): number => from + (to - from) * part;

function along([first, ...rest]: [Point, ...Point[]], part: number): Point {
  let last = first;
  const [next, ...others] = rest.map((point): Point => {
    const [[x, y], [toX, toY]] = [last, point];
    last = point;
    return [between(x, toX, part), between(y, toY, part)];
  });
  return next ? along([next, ...others], part) : first;
}

function edgesOf(contour: Contour): [Point, Point][] {
  const corners: Point[] = [];
  for (const step of contour) {
    const from = corners.at(-1);
    if (!from || step.length === 1) corners.push(...step);
    else for (let line = 1; line <= LINES_A_CURVE; line++) corners.push(along([from, ...step], line / LINES_A_CURVE));
  }
  return corners.map((corner, at) => [corners.at(at - 1) ?? corner, corner]);
}

/** Adds to `covered` how much of each pixel one scan at height `y` finds inside the edges. */
function scan(edges: [Point, Point][], y: number, covered: Float32Array): void {
  const crossings = edges
    .filter(([[, fromY], [, toY]]) => fromY <= y !== toY <= y)
    .map(([[fromX, fromY], [toX, toY]]) => ({
      x: between(fromX, toX, (y - fromY) / (toY - fromY)),
      turn: Math.sign(toY - fromY),
    }))
    .sort((a, b) => a.x - b.x);
  let [winding, start] = [0, 0];
  for (const { x: end, turn } of crossings) {
    for (let x = Math.max(0, Math.floor(start)); winding !== 0 && x < Math.min(end, covered.length); x++) {
      covered[x] = (covered[x] ?? 0) + (Math.min(end, x + 1) - Math.max(start, x)) / SCANS_A_ROW;
    }
    [winding, start] = [winding + turn, end];
  }
}

/** In pixels. A contour that runs the other way round cuts a hole. The color is six hex digits. */
export function fill({ width, height, data }: Raster, contours: Contour[], color: string): void {
  const edges = contours.flatMap(edgesOf);
  const heights = edges.map(([[, y]]) => y);
  const rgb = [0, 2, 4].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  const covered = new Float32Array(width);
  const bottom = Math.min(height, Math.max(...heights));
  for (let y = Math.max(0, Math.floor(Math.min(...heights))); y < bottom; y++) {
    covered.fill(0);
    for (let pass = 0.5; pass < SCANS_A_ROW; pass++) scan(edges, y + pass / SCANS_A_ROW, covered);
    for (let x = 0; x < width; x++) {
      const [part = 0, at] = [covered[x], (y * width + x) * 3];
      for (let channel = 0; part > 0 && channel < 3; channel++) {
        data[at + channel] = between(data[at + channel] ?? 0, rgb[channel] ?? 0, part);
      }
    }
  }
}

/** Scales a picture to a frame, blending the four pixels nearest to each. */
export function paste(onto: Raster, { width, height, data }: Raster, frame: Frame): void {
  const sample = (x: number, y: number, channel: number): number =>
    data[(Math.min(y, height - 1) * width + Math.min(x, width - 1)) * 3 + channel] ?? 0;
  for (let y = Math.round(frame.y); y < Math.round(frame.y + frame.height); y++) {
    const down = Math.max(0, ((y + 0.5 - frame.y) * height) / frame.height - 0.5);
    for (let x = Math.round(frame.x); x < Math.round(frame.x + frame.width); x++) {
      const across = Math.max(0, ((x + 0.5 - frame.x) * width) / frame.width - 0.5);
      const left = Math.floor(across);
      const top = Math.floor(down);
      for (let channel = 0; channel < 3; channel++) {
        const upper = between(sample(left, top, channel), sample(left + 1, top, channel), across - left);
        const lower = between(sample(left, top + 1, channel), sample(left + 1, top + 1, channel), across - left);
        onto.data[(y * onto.width + x) * 3 + channel] = between(upper, lower, down - top);
      }
    }
  }
}
