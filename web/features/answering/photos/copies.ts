import { PHOTO_SIZES, type PhotoSize } from '../../../../schema/book';
import { MAX_PHOTO_BYTES, MAX_PICKED_BYTES } from '../../../../schema/photos';
import { ApiError } from '../../../lib/api-error';

const QUALITIES = [0.9, 0.8, 0.7, 0.6, 0.5];
/** A grainy picture that is too heavy at every quality is made this much smaller, and tried again. */
const SHRINK = 0.8;

const TOO_HEAVY = `It is larger than ${MAX_PICKED_BYTES / 2 ** 20} MB. Please choose a smaller copy, or scan it again at a lower setting.`;
const HEIC =
  'It is in the iPhone’s HEIC format, which this browser cannot open. Add it from the iPhone or iPad itself, using Safari, or save it as a JPEG and choose that.';
const UNREADABLE = 'We could not open it as a picture. Please choose a JPEG or PNG photo.';
const NO_MEMORY = 'This device could not prepare it. Please close other tabs and try again.';

const unusable = (message: string): ApiError => new ApiError(400, { code: 'invalid_input', message });

/** By its first bytes, because such files often arrive renamed to .jpg. */
async function isHeic(file: File): Promise<boolean> {
  return /ftyp(hei[cxms]|hev[cx]|m[is]f1)/.test(await file.slice(0, 12).text());
}

/** An image element turns the picture as its EXIF says, and opens whatever this browser can. */
async function open(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw unusable((await isHeic(file)) ? HEIC : UNREADABLE);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function draw(image: HTMLImageElement, scale: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (!context) throw unusable(NO_MEMORY);
  // A JPEG has no transparency, and would show it as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

async function encode(canvas: HTMLCanvasElement, maxBytes: number): Promise<Blob | null> {
  try {
    for (const quality of QUALITIES) {
      const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
      if (!jpeg) throw unusable(NO_MEMORY);
      if (jpeg.size <= maxBytes) return jpeg;
    }
    return null;
  } finally {
    // Safari counts a canvas against a small allowance until it is emptied.
    canvas.width = 0;
  }
}

async function makeCopy(image: HTMLImageElement, size: PhotoSize): Promise<Blob> {
  const longest = Math.max(image.naturalWidth, image.naturalHeight);
  for (let scale = Math.min(1, PHOTO_SIZES[size] / longest); ; scale *= SHRINK) {
    const jpeg = await encode(draw(image, scale), MAX_PHOTO_BYTES[size]);
    if (jpeg) return jpeg;
  }
}

/** Two upright JPEGs. Only pixels pass through a canvas, so where the photo was taken never leaves her device. */
export async function makeCopies(file: File): Promise<Record<PhotoSize, Blob>> {
  if (file.size > MAX_PICKED_BYTES) throw unusable(TOO_HEAVY);
  const image = await open(file);
  return { small: await makeCopy(image, 'small'), full: await makeCopy(image, 'full') };
}
