import { m } from '#messages';
import type { Framing, Photo, PhotoSize } from './book';

export const MAX_PHOTOS = 300;
export const MAX_TRAY_PHOTOS = 1000;
export const MAX_CAPTION_LENGTH = 200;
export const MAX_PICKED_BYTES = 25 * 2 ** 20;

export const MAX_PHOTO_BYTES: Record<PhotoSize, number> = { small: 36_000, medium: 900_000, full: 3_000_000 };

export const tooManyPhotos = (): string => m.too_many_photos({ most: MAX_PHOTOS });

/** Four inches at 200 dots to the inch, below which a printed photo looks soft. */
const SHARP_PIXELS = 800;

export const UNFRAMED: Framing = { turns: 0, left: 0, right: 0, top: 0, bottom: 0 };
/** From any one edge, in hundredths. */
export const MOST_TRIMMED = 45;

export interface AnswerPhoto extends Photo {
  answerId: string;
}

/** One that belongs to no story. */
export interface TrayPhoto extends Photo {
  inAlbum: boolean;
}

export interface ListedTrayPhoto extends TrayPhoto {
  /** It has been made a question, which she has not passed on. */
  asked: boolean;
}

export function tooSmallToPrint({ width, height }: Pick<Photo, 'width' | 'height'>): boolean {
  return Math.max(width, height) < SHARP_PIXELS;
}
