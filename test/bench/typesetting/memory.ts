import { lifeAsBook, withTitlesAndIndex } from '../../lives.ts';
import { buildWorker } from '../../peers/typesetting/build.ts';
import { ensurePeers } from '../../programs.ts';
import { peakGrowth, round } from '../meters.ts';
import { inNewIsolate } from './isolates.ts';
import { illustrated, PHOTO_BYTES, photoService } from './photos.ts';

const PHOTOS = 300;
const LIMIT_MB = 100;
// Left alone, V8 sizes its heap for the whole machine and lets garbage pile up that a Worker's would collect.
const SMALL_HEAP = '--max-old-space-size=64 --max-semi-space-size=2';

export async function measure(folder) {
  ensurePeers();
  const plain = withTitlesAndIndex(lifeAsBook('garland'));
  const withPhotos = illustrated(plain, PHOTOS);
  const worker = { ...(await buildWorker(folder)), serviceBindings: { PHOTOS: photoService() } };
  const cases = [
    ['Ebook', 'pdf', plain, 0],
    ['Word', 'word', plain, 0],
    ['Ebook with photos', 'pdf', withPhotos, PHOTO_BYTES.medium],
    ['Word with photos', 'word', withPhotos, PHOTO_BYTES.medium],
    ['EPUB with photos', 'epub', withPhotos, PHOTO_BYTES.medium],
    ['Print interior with photos', 'interior', withPhotos, PHOTO_BYTES.full],
  ];

  const targets = [];
  process.env.MINIFLARE_WORKERD_V8_FLAGS = SMALL_HEAP;
  for (const [name, format, book, photoBytes] of cases) {
    await inNewIsolate(worker, async ({ make, pid }) => {
      let bytes = 0;
      const began = performance.now();
      const peak = await peakGrowth(pid, async () => {
        bytes = await make(format, book);
      });
      if (bytes <= PHOTOS * photoBytes * 0.8) throw new Error(`${name} is too small to hold its photos.`);
      console.log(
        `${name}: peak ${round(peak)} MB, file ${round(bytes / 1e6)} MB, ${round((performance.now() - began) / 1000)} s`,
      );
      targets.push({ name: `${name}, peak MB`, value: peak, limit: LIMIT_MB });
    });
  }
  delete process.env.MINIFLARE_WORKERD_V8_FLAGS;
  return targets;
}
