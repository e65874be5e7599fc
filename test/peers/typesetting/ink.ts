import { execFileSync } from 'node:child_process';

const PIXELS_PER_POINT = 2;
const WORD = /<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)<\/word>/g;

/** Renders a page and sorts its words by whether they show. Text extraction alone passes even when glyphs are blank. */
export function wordsWithoutInk(file, page) {
  const only = ['-f', page, '-l', page];
  const image = execFileSync('pdftoppm', [...only, '-gray', '-r', 72 * PIXELS_PER_POINT, file], { maxBuffer: 1 << 26 });
  const [header, width] = /^P5\s(\d+) \d+\s255\s/.exec(image.toString('latin1', 0, 32));
  const pixels = image.subarray(header.length);
  const words = { blank: [], inked: [] };
  for (const match of execFileSync('pdftotext', [...only, '-raw', '-bbox', file, '-'])
    .toString()
    .matchAll(WORD)) {
    const [left, top, right, bottom] = match.slice(1, 5).map((points) => Math.round(points * PIXELS_PER_POINT));
    // The box reaches into the line above, whose descenders must not count.
    const rows = Array.from(
      { length: Math.round((bottom - top) * 0.6) },
      (_, row) => top + row + Math.round((bottom - top) * 0.2),
    );
    const shows = rows.some((y) =>
      pixels.subarray(y * width + left + 1, y * width + right - 1).some((gray) => gray < 160),
    );
    words[shows ? 'inked' : 'blank'].push(match[5].replace('&amp;', '&'));
  }
  return words;
}
