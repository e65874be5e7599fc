import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bookOf, chapterOf, PROSE, storyOf } from '../sample-book';
import { usePress } from './typesetting/press';

const press = usePress();
const { folder } = press;
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
const jpegOf = (size) =>
  execFileSync('ffmpeg', `-v error -f lavfi -i color=red:size=${size} -frames:v 1 -f mjpeg -`.split(' ')).toString(
    'base64',
  );
const urlOf = (letter) => `https://reminis.example/listen?t=${letter.repeat(43)}`;
const photos = [{ id: 'mill', caption: 'The mill in 1948', width: 2400, height: 1600 }];
const chapters = [
  chapterOf('Childhood', [{ ...storyOf([PROSE]), listenUrl: urlOf('a'), photos }]),
  chapterOf('Work', [{ ...storyOf([PROSE]), listenUrl: urlOf('b') }]),
];

test.each([
  { format: 'pdf', opening: 7, pixels: /1500 +1000/, links: [urlOf('a'), urlOf('b')] },
  { format: 'interior', opening: 5, pixels: /2400 +1600/, links: [] },
])(
  'the $format is sound, holds its copy of a photo, and has codes that scan',
  async ({ format, opening, pixels, links }) => {
    const jpegs = { medium: jpegOf('1500x1000'), full: jpegOf('2400x1600') };
    writeFileSync(join(folder, 'book.pdf'), await press.make(format, bookOf({ chapters }), { jpegs }));
    expect(run('qpdf', '--check', 'book.pdf')).toContain('No syntax or stream encoding errors');
    const fonts = run('pdffonts', 'book.pdf').trim().split('\n').slice(2);
    expect(fonts).toEqual([expect.stringMatching(/yes yes yes/), expect.stringMatching(/yes yes yes/)]);
    expect(run('pdfimages', '-list', 'book.pdf')).toMatch(pixels);
    expect(run('pdftotext', 'book.pdf', '-')).toContain('The mill in 1948');
    expect(run('pdfinfo', '-url', 'book.pdf').match(/https\S+/g) ?? []).toEqual(links);

    const scanned = [opening, opening + 2].map((page) => {
      run('pdftoppm', '-f', page, '-l', page, '-r', 200, '-gray', '-singlefile', 'book.pdf', 'page');
      return run('zbarimg', '--quiet', '--raw', 'page.pgm').trim();
    });
    expect(scanned).toEqual([urlOf('a'), urlOf('b')]);
  },
);
