import UTIF from 'utif2';

/** Each pixel takes a dozen bytes on its way through. This is a whole page scanned at 600 dots an inch, and more. */
const MAX_PIXELS = 60_000_000;
/** How a canvas is turned and mirrored for each of TIFF's orientations after the first. */
const UPRIGHT: Record<number, [number, number, number, number]> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

const tag = (page: UTIF.IFD, number: number): number => Number((page[`t${number}`] as number[] | undefined)?.[0] ?? 0);
const pixelsOf = (page: UTIF.IFD): number => tag(page, 256) * tag(page, 257);
const canvasOf = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width, height });

/** The library draws what is missing from a file as black. */
function isCutOff(page: UTIF.IFD, length: number): boolean {
  const [starts = [], sizes = []] = [page.t273 ?? page.t324, page.t279 ?? page.t325] as (number[] | undefined)[];
  return starts.some((start, at) => start + (sizes[at] ?? 0) > length);
}

/** Upright, and of its largest page: the others are thumbnails. */
export async function tiffAsPng(file: Blob): Promise<Blob | 'too large' | 'cut off' | null> {
  const bytes = await file.arrayBuffer();
  const [page] = UTIF.decode(bytes).sort((one, other) => pixelsOf(other) - pixelsOf(one));
  if (!page || pixelsOf(page) === 0) return null;
  if (pixelsOf(page) > MAX_PIXELS) return 'too large';
  if (isCutOff(page, bytes.byteLength)) return 'cut off';
  UTIF.decodeImage(bytes, page);
  const { width, height } = page;
  const stored = canvasOf(width, height);
  const pixels = new Uint8ClampedArray(UTIF.toRGBA8(page).buffer as ArrayBuffer);
  stored.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  const [a, b, c, d] = UPRIGHT[tag(page, 274)] ?? [1, 0, 0, 1];
  const upright = a === 0 ? canvasOf(height, width) : canvasOf(width, height);
  const context = upright.getContext('2d');
  context?.setTransform(a, b, c, d, upright.width / 2, upright.height / 2);
  context?.drawImage(stored, -width / 2, -height / 2);
  const png = await new Promise<Blob | null>((resolve) => upright.toBlob(resolve));
  // Safari counts a canvas against a small allowance until it is emptied.
  stored.width = upright.width = 0;
  return png;
}
