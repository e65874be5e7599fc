import type { CoverDesign, Photo } from './book';

// The front cover as data, in points from its top left. The PDF and the preview on screen both draw this.

export const TRIM = { width: 432, height: 648 } as const;

export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Filled, unless it has an outline. */
export type Panel = Frame & { color: string; outline?: number };

/** Centered in its frame, at the largest of the sizes that fits. */
export type Lettering = Frame & { color: string; sizes: number[] };

export interface CoverArt {
  /** Runs round the spine and the back, and off every edge. */
  ground: string;
  /** For what is printed straight on the ground. */
  foil: string;
  panels: Panel[];
  /** Placed by their centers. */
  sprigs: { x: number; y: number; width: number; color: string }[];
  photo: Frame | null;
  title: Lettering;
  name: Lettering;
}

export const LETTERING_LEADING = 1.28;
const TITLE_SIZES = [38, 32, 28, 24, 20, 16, 13];
const NAME_SIZES = [17, 14, 12, 10];
const [PAPER, INK, OXBLOOD, GILT] = ['F8F1E3', '2B2018', '6E2226', 'C9A86A'];
const [LINEN, NIGHT, MOSS] = ['EBE1CC', '1B2A41', '3F5A45'];

const across = (y: number, width: number, height: number): Frame => ({ x: (TRIM.width - width) / 2, y, width, height });
const sprig = (y: number, width: number, color: string) => ({ x: TRIM.width / 2, y, width, color });

function inset({ x, y, width, height }: Frame, by: number, color: string, outline?: number): Panel {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by, color, outline };
}

/** The whole photo, never cropped, so that no one's head is cut off. */
function within(frame: Frame, photo: Photo): Frame {
  const scale = Math.min(frame.width / photo.width, frame.height / photo.height);
  const height = photo.height * scale;
  return across(frame.y + (frame.height - height) / 2, photo.width * scale, height);
}

function lettering(title: Frame, name: Frame, titleColor: string, nameColor: string): Pick<CoverArt, 'title' | 'name'> {
  return {
    title: { ...title, color: titleColor, sizes: TITLE_SIZES },
    name: { ...name, color: nameColor, sizes: NAME_SIZES },
  };
}

const FRONT: Frame = { x: 0, y: 0, ...TRIM };

function heirloom(picture: Photo | null): CoverArt {
  const photo = picture && within(across(296, 290, 268), picture);
  const label = picture ? across(66, 308, 200) : across(140, 308, 260);
  const foot = label.y + label.height - (picture ? 0 : 20);
  const titleTop = label.y + (picture ? 20 : 36);
  return {
    ground: OXBLOOD,
    foil: GILT,
    panels: [
      inset(FRONT, 32, GILT, 1.2),
      inset(FRONT, 37, GILT, 0.4),
      inset(label, 0, PAPER),
      inset(label, 7, OXBLOOD, 0.9),
      inset(label, 10, OXBLOOD, 0.3),
      ...(photo ? [inset(photo, -6, PAPER)] : []),
    ],
    sprigs: [sprig(foot - 68, 92, OXBLOOD), ...(photo ? [] : [sprig(560, 70, GILT)])],
    photo,
    ...lettering(across(titleTop, 256, foot - 80 - titleTop), across(foot - 56, 256, 38), INK, INK),
  };
}

function linen(picture: Photo | null): CoverArt {
  const photo = picture && within(across(66, 310, 320), picture);
  const [top, height] = picture ? [412, 112] : [170, 180];
  const rule = (y: number): Panel => ({ ...across(y, picture ? 60 : 310, 1), color: OXBLOOD });
  return {
    ground: LINEN,
    foil: INK,
    panels: [rule(top + height + 10), photo ? inset(photo, -8, 'FFFFFF') : rule(top - 10)],
    sprigs: [],
    photo,
    ...lettering(across(top, 320, height), across(top + height + 24, 320, 44), INK, OXBLOOD),
  };
}

function evening(picture: Photo | null): CoverArt {
  const photo = picture && within(across(226, 300, 290), picture);
  return {
    ground: NIGHT,
    foil: GILT,
    panels: photo ? [inset(photo, -6, GILT, 0.9)] : [],
    sprigs: [sprig(photo ? 194 : 350, photo ? 90 : 140, GILT)],
    photo,
    ...lettering(photo ? across(54, 330, 124) : across(140, 330, 180), across(546, 330, 44), PAPER, GILT),
  };
}

function garden(picture: Photo | null): CoverArt {
  const photo = picture && within(across(124, 260, 250), picture);
  const leaf = across(54, 324, 540);
  const border = (y: number) => [-92, 0, 92].map((by) => ({ ...sprig(y, 84, MOSS), x: TRIM.width / 2 + by }));
  const [top, height] = picture ? [388, 104] : [190, 180];
  return {
    ground: MOSS,
    foil: PAPER,
    panels: [inset(leaf, 0, PAPER), inset(leaf, -7, PAPER, 0.7)],
    sprigs: [...border(88), ...border(560)],
    photo,
    ...lettering(across(top, 272, height), across(top + height + 4, 272, 40), MOSS, INK),
  };
}

const DESIGNS: Record<CoverDesign, (photo: Photo | null) => CoverArt> = { heirloom, linen, evening, garden };

export function coverArt(cover?: { design: CoverDesign; photo: Photo | null }): CoverArt {
  return DESIGNS[cover?.design ?? 'heirloom'](cover?.photo ?? null);
}
