import { env } from 'cloudflare:workers';
import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { bookOf, chapterOf, storyOf } from '../../test/sample-book';
import { newAuthor, services, tell } from '../../test/worker/client';
import { jpeg } from '../../test/worker/photos';
import { textOfWordFile, unzipped } from '../../test/worker/zip';
import { asHerself } from '../accounts/actor';
import { addToTray, changeInTray, requireInTray } from '../photos/tray';
import { reviewOrder } from '../print/review';
import { splitIntoVolumes } from '../print/volumes';

const ADDRESS = { name: 'Ada', street: '4 Harbor Road', city: 'Cork', country: 'Ireland', phone: '021 555' };

async function withAlbum() {
  const author = await newAuthor('legacy');
  await tell(author, 'childhood', 'We kept hens behind the house.');
  const add = (caption, shade) =>
    addToTray(services, author.id, { full: jpeg({ shade }), small: jpeg({ shade }) }, { caption });
  const { id } = await add('At the fair', 1);
  await add('Only in the tray', 2);
  const place = async (inAlbum) =>
    changeInTray(services, await requireInTray(services.db, asHerself(author.id), id), { inAlbum });
  expect(await author.ok('GET', '/api/book')).not.toHaveProperty('album');
  await place(true);
  return { author, id, place };
}

test('the album follows the chapters in every file, and holds only what she put in it', async () => {
  const { author, id } = await withAlbum();
  const download = async (path) => (await author.send('GET', path)).bytes();
  expect((await author.ok('GET', '/api/book')).album).toEqual([
    { id, caption: 'At the fair', width: 400, height: 300 },
  ]);
  const word = await textOfWordFile(await download('/api/autobiography/download/word'));
  expect(word).toMatch(/Contents.*Album.*house\..*Album\n.*At the fair/s);
  const { context } = await PDFDocument.load(await download('/api/autobiography/download/pdf'));
  expect(context.enumerateIndirectObjects().filter(([, one]) => `${one.dict}`.includes('/DCTDecode'))).toHaveLength(1);
  const archive = await unzipped(await download('/api/book/archive'));
  expect(Object.keys(archive).filter((name) => name.startsWith('photos/'))).toEqual([`photos/${id}.jpg`]);
  expect(archive['index.html']).toMatch(/id="album".*At the fair/);
});

test('a proof warns of a blurry one, and an order cannot hold one that she has taken out', async () => {
  const { author, id, place } = await withAlbum();
  await env.DB.prepare('update tray_photos set width = 200, height = 150 where author_id = ?').bind(author.id).run();
  const proof = await author.ok('GET', '/api/print/proof');
  expect(proof.findings.map(({ message }) => message).join()).toContain('“At the fair” in “Album” may look blurry');
  await author.ok('POST', '/api/print/order', { ...ADDRESS, proofId: proof.id });
  const her = await author.ok('GET', '/api/auth/user');
  expect((await reviewOrder(services, her)).frozen.contents.photoIds).toEqual([id]);
  await place(false);
  expect((await reviewOrder(services, her)).order.status).toBe('needs-approval');
});

test('the album and the other voices are in the last volume only', () => {
  const back = { album: [{ id: 'photo' }], voices: [{ id: 'voice' }] };
  const chapters = ['One', 'Two'].map((title) => chapterOf(title, [storyOf(['Hens.'])]));
  const measure = (book) => ({ pages: 500 * book.chapters.length, chapterPages: book.chapters.map(() => 500) });
  const volumes = splitIntoVolumes(bookOf({ chapters, ...back }), measure);
  expect(volumes.map(({ book: { album, voices } }) => ({ album, voices }))).toEqual([{}, back]);
});
