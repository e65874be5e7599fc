import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { PHOTO_SIZES } from '../../../schema/book.ts';
import { MAX_PHOTO_BYTES } from '../../../schema/photos.ts';

/** The heaviest small and medium copies that the server takes, and a usual weight for a full one. */
export const PHOTO_BYTES = { small: MAX_PHOTO_BYTES.small, medium: MAX_PHOTO_BYTES.medium, full: 1_500_000 };
const COMMENT_BYTES = 60_000;

function testCard(width) {
  const source = `testsrc2=size=${width}x${width * 0.75}`;
  const args = ['-v', 'error', '-f', 'lavfi', '-i', source, '-frames:v', '1', '-q:v', '12', '-f', 'mjpeg', '-'];
  return execFileSync('ffmpeg', args);
}

/** Random comment segments bring a JPEG up to weight, and make it unlike any other, so none is shared or shrinks. */
function weighted(jpeg, bytes) {
  const comments = [];
  for (let left = bytes - jpeg.length; left > 0; left -= COMMENT_BYTES) {
    const length = Math.min(left, COMMENT_BYTES) + 2;
    comments.push(Buffer.of(0xff, 0xfe, length >> 8, length & 0xff), randomBytes(length - 2));
  }
  return Buffer.concat([jpeg.subarray(0, 2), ...comments, jpeg.subarray(2)]);
}

/** Answers /SIZE/ID. */
export function photoService() {
  const cards = Object.fromEntries(Object.entries(PHOTO_SIZES).map(([size, width]) => [size, testCard(width)]));
  return (request) => {
    const [, size] = new URL(request.url).pathname.split('/');
    const jpeg = weighted(cards[size], PHOTO_BYTES[size]);
    return new Response(jpeg, { headers: { 'content-length': String(jpeg.length) } });
  };
}

/** The book with captioned photos spread evenly through it, and a listening link on every story. */
export function illustrated(plain, count) {
  const book = structuredClone(plain);
  const stories = book.chapters.flatMap(({ stories }) => stories);
  for (const story of stories) {
    story.photos = [];
    story.listenUrl = `https://reminis.example/listen?t=${randomBytes(16).toString('hex')}`;
  }
  for (let index = 0; index < count; index++) {
    stories[Math.floor((index * stories.length) / count)].photos.push({
      id: `photo-${index}`,
      caption: `The family on the porch, in the summer of ${1860 + (index % 40)}`,
      width: PHOTO_SIZES.full,
      height: PHOTO_SIZES.full * 0.75,
    });
  }
  return book;
}
