import './pdf-polyfills';
import { extractImages, getDocumentProxy } from 'unpdf';
import { cannotBring } from '../found';
import { type Block, noteMark } from './blocks';
import { pdfBlocks } from './pdf-layout';
import { intoLines, type Line, type Page } from './pdf-lines';
import { refuseIfHuge } from './pdf-streams';
import { EMPTY, LOCKED, SCANNED } from './refusals';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Image = Awaited<ReturnType<typeof extractImages>>[number];

/** In points. Anything smaller is an ornament. */
const LEAST_PICTURE = 40;

async function asJpeg({ data, width, height }: Image): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return null;
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  // A JPEG has no transparency, and would show it as black.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.92));
  canvas.width = 0;
  return jpeg;
}

async function hasWords(pdf: Pdf): Promise<boolean> {
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    if (items.some((item) => 'str' in item && item.str.trim())) return true;
  }
  return false;
}

async function readPage(pdf: Pdf, number: number, seen: Set<string>): Promise<Page> {
  const page = await pdf.getPage(number);
  const view = page.getViewport({ scale: 1 });
  // This also loads the page's fonts, whose names say which are bold. A broken picture must not cost her the words.
  const images = await extractImages(pdf, number).catch(() => []);
  const pieces = (await page.getTextContent()).items.flatMap((item): Line[] => {
    if (!('str' in item) || !item.str) return [];
    const [, , across = 0, up = 0, x = 0, baseline = 0] = item.transform as number[];
    const [left = 0, y = 0] = view.convertToViewportPoint(x, baseline) as number[];
    const font: { name?: string } = page.commonObjs.has(item.fontName) ? page.commonObjs.get(item.fontName) : {};
    const size = Math.round(2 * Math.hypot(across, up)) / 2;
    return [
      { text: item.str, left, right: left + item.width, y, size, isBold: /bold|black|CMBX/i.test(font.name ?? '') },
    ];
  });
  const lines = intoLines(pieces, noteMark);
  const pictures: Page['pictures'] = [];
  for (const image of images) {
    const { x, y, width, height } = image.bounds;
    // Under a page of text, it is the paper: a background, or the scan that the words were read from.
    const isPaper = lines.length > 5 && width * height > 0.8 * view.width * view.height;
    if (isPaper || Math.min(width, height) < LEAST_PICTURE) continue;
    const file = await asJpeg(image);
    // A logo on every page comes once.
    const likeness = `${image.width} ${image.height} ${file?.size}`;
    if (file && !seen.has(likeness)) pictures.push({ file, y: view.convertToViewportPoint(x, y + height / 2)[1] });
    seen.add(likeness);
  }
  page.cleanup();
  return { lines, pictures: pictures.sort((one, other) => one.y - other.y) };
}

export async function readBlocks(file: File): Promise<Block[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  refuseIfHuge(bytes);
  // Nothing is drawn, and the content security policy allows neither WebAssembly nor a file's fonts.
  const options = { verbosity: 0, useWasm: false, disableFontFace: true, useSystemFonts: false };
  const asPixels = { isOffscreenCanvasSupported: false, isImageDecoderSupported: false };
  const pdf = await getDocumentProxy(bytes, { ...options, ...asPixels }).catch((error: Error) => {
    throw error.name === 'PasswordException' ? cannotBring(LOCKED) : error;
  });
  try {
    if (!(await hasWords(pdf))) {
      const drawn = await (await pdf.getPage(1)).getOperatorList();
      throw cannotBring(drawn.fnArray.length > 10 || (await extractImages(pdf, 1)).length > 0 ? SCANNED : EMPTY);
    }
    const seen = new Set<string>();
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      pages.push(await readPage(pdf, number, seen));
      // The library works on the page's own thread, which must stay free to show progress.
      if (number % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    const blocks = pdfBlocks(pages);
    // Its only words were a scanner's stamp on each page.
    if (!blocks.some(({ text }) => text)) throw cannotBring(SCANNED);
    return blocks;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
