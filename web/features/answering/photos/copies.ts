import { m } from '#messages';
import { type Framing, PHOTO_SIZES, type PhotoSize } from '../../../../schema/book';
import { MAX_PHOTO_BYTES, MAX_PICKED_BYTES, UNFRAMED } from '../../../../schema/photos';
import { ApiError } from '../../../lib/api-error';

const QUALITIES = [0.9, 0.8, 0.7, 0.6, 0.5];
/** A grainy picture that is too heavy at every quality is made this much smaller, and tried again. */
const SHRINK = 0.8;

const TOO_HEAVY = m.photos_copies_it_is_larger({ megabytes: MAX_PICKED_BYTES / 2 ** 20 });
const HEIC = m.photos_copies_it_is_in();
const TOO_FINE = m.photos_copies_it_has_too();
const NOT_LOADED = m.photos_copies_we_could_not();
const UNREADABLE = m.photos_copies_we_could_not_open();
const CUT_OFF = m.photos_copies_part_of_it();
const NO_MEMORY = m.photos_copies_this_device_could();

const unusable = (message: string): ApiError => new ApiError(400, { code: 'invalid_input', message });

/** By its first bytes, because such files often arrive renamed to .jpg. */
async function isHeic(file: Blob): Promise<boolean> {
  return /ftyp(hei[cxms]|hev[cx]|m[is]f1)/.test(await file.slice(0, 12).text());
}

/** Browsers open half a JPEG without a word, and draw the rest gray. A whole one has an end marker after its picture. */
function isCutOffJpeg(bytes: Uint8Array): boolean {
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return false;
  // The segments before the picture are stepped over, since a thumbnail in one has an end of its own.
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== 0xda) {
    at += bytes[at + 1] === 0xff ? 1 : 2 + 256 * (bytes[at + 2] ?? 0) + (bytes[at + 3] ?? 0);
  }
  return !bytes.subarray(at).some((byte, index, rest) => byte === 0xff && rest[index + 1] === 0xd9);
}

/** An image element turns the picture as its EXIF says, and opens whatever this browser can. */
async function inBrowser(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw unusable(UNREADABLE);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Only Safari opens HEIC and TIFF. Elsewhere a library does, which is fetched when it is needed. */
async function converted(file: Blob): Promise<Blob> {
  const notLoaded = (): never => {
    throw new ApiError(0, { code: 'unreachable', message: NOT_LOADED });
  };
  if (await isHeic(file)) {
    const { heicTo } = await import('heic-to/csp').catch(notLoaded);
    return heicTo({ blob: file, type: 'image/jpeg', quality: 0.98 }).catch(() => {
      throw unusable(HEIC);
    });
  }
  if (!/^(II\*\0|MM\0\*)/.test(await file.slice(0, 4).text())) throw unusable(UNREADABLE);
  const { tiffAsPng } = await import('./tiff').catch(notLoaded);
  const png = await tiffAsPng(file).catch(() => null);
  if (png instanceof Blob) return png;
  throw unusable(png ? { 'too large': TOO_FINE, 'cut off': CUT_OFF }[png] : UNREADABLE);
}

export function open(file: Blob): Promise<HTMLImageElement> {
  return inBrowser(file).catch(async () => inBrowser(await converted(file)));
}

/** Draws the picture turned and trimmed, with its longest side at most `longest`. */
export function draw(
  image: HTMLImageElement,
  { turns, left, right, top, bottom }: Framing,
  longest: number,
  canvas = document.createElement('canvas'),
): HTMLCanvasElement {
  const { naturalWidth, naturalHeight } = image;
  const [across, down] = turns % 2 ? [naturalHeight, naturalWidth] : [naturalWidth, naturalHeight];
  const [width, height] = [across * (1 - (left + right) / 100), down * (1 - (top + bottom) / 100)];
  const scale = Math.min(1, longest / Math.max(width, height));
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw unusable(NO_MEMORY);
  // A JPEG has no transparency, and would show it as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.scale(canvas.width / width, canvas.height / height);
  context.translate(across * (0.5 - left / 100), down * (0.5 - top / 100));
  context.rotate((turns * Math.PI) / 2);
  context.drawImage(image, -naturalWidth / 2, -naturalHeight / 2);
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

async function makeCopy(image: HTMLImageElement, framing: Framing, size: PhotoSize): Promise<Blob> {
  const longest = Math.min(PHOTO_SIZES[size], Math.max(image.naturalWidth, image.naturalHeight));
  for (let side = longest; ; side *= SHRINK) {
    const jpeg = await encode(draw(image, framing, side), MAX_PHOTO_BYTES[size]);
    if (jpeg) return jpeg;
  }
}

export async function framedCopies(image: HTMLImageElement, framing: Framing): Promise<Record<PhotoSize, Blob>> {
  const copy = (size: PhotoSize): Promise<Blob> => makeCopy(image, framing, size);
  return { small: await copy('small'), medium: await copy('medium'), full: await copy('full') };
}

/** Upright JPEGs. Only pixels pass through a canvas, so where the photo was taken never leaves her device. */
export async function makeCopies(file: File): Promise<Record<PhotoSize, Blob>> {
  if (file.size > MAX_PICKED_BYTES) throw unusable(TOO_HEAVY);
  if (isCutOffJpeg(new Uint8Array(await file.arrayBuffer()))) throw unusable(CUT_OFF);
  return framedCopies(await open(file), UNFRAMED);
}
