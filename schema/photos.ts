import type { Photo, PhotoSize } from './book';

export const MAX_PHOTOS = 300;
export const MAX_CAPTION_LENGTH = 200;
export const MAX_PICKED_BYTES = 25 * 2 ** 20;

/** The ebook and the Word file hold every small copy in memory at once: 11 MB at most. */
export const MAX_PHOTO_BYTES: Record<PhotoSize, number> = { small: 36_000, full: 3_000_000 };

export const TOO_MANY_PHOTOS = `A book can hold ${MAX_PHOTOS} photos. Please remove one before you add another.`;

/** Four inches at 200 dots to the inch, below which a printed photo looks soft. */
const SHARP_PIXELS = 800;

export interface AnswerPhoto extends Photo {
  answerId: string;
}

export function tooSmallToPrint({ width, height }: Pick<Photo, 'width' | 'height'>): boolean {
  return Math.max(width, height) < SHARP_PIXELS;
}
