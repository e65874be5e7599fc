import { env } from 'cloudflare:workers';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_PHOTOS } from '../../schema/photos';
import { newAuthor, services, tell, Visitor } from '../../test/worker/client';
import { jpeg, photoForm, segment } from '../../test/worker/photos';
import { Refusal } from '../platform/refusal';
import { cleanJpeg } from './jpeg';
import { photoSource } from './photos';

async function upload(author, answerId, full = jpeg(), small = jpeg()) {
  const reply = await author.send('POST', `/api/responses/${answerId}/photos`, ...(await photoForm({ full, small })));
  return { status: reply.status, ...(await reply.json()) };
}

async function withAnswer() {
  const author = await newAuthor();
  const [{ id }] = await tell(author, 'childhood', 'We kept hens.');
  const files = async () => (await services.files.list({ prefix: `authors/${author.id}/` })).objects;
  return { author, answerId: id, files };
}

test('a photo sent again is one photo, and keeps its caption', async () => {
  const { author, answerId, files } = await withAnswer();
  const [{ id }] = await Promise.all([upload(author, answerId), upload(author, answerId)]);
  await author.ok('PATCH', `/api/photos/${id}`, { caption: ' Mother,\n1952 ' });
  await upload(author, answerId);
  expect(await author.ok('GET', '/api/photos')).toEqual([
    { id, answerId, caption: 'Mother, 1952', width: 400, height: 300 },
  ]);
  expect(await files()).toHaveLength(2);
});

test('location, comments and trailing data are not stored', async () => {
  const { author, answerId } = await withAnswer();
  const extra = [0xe0, 0xe1, 0xed, 0xee, 0xfe].flatMap((marker) => segment(marker, Buffer.from('GPS 51.5N')));
  const marked = Buffer.concat([jpeg({ extra }), Buffer.from('GPS 51.5N')]);
  const { id } = await upload(author, answerId, marked, marked);
  for (const size of ['small', 'full']) {
    const served = await (await author.send('GET', `/api/photos/${id}/${size}`)).bytes();
    expect(served.subarray(20)).toEqual(jpeg().subarray(2));
    expect(await photoSource(services, author.id)(id, size)).toEqual(served);
  }
});

test.each([
  ['a PNG', Buffer.from('\x89PNG\r\n'), /as a JPEG/],
  ['half a file', jpeg().subarray(0, -4), /did not arrive whole/],
  ['CMYK', jpeg({ channels: 4 }), /not CMYK/],
  ['arithmetic coding', jpeg({ frame: 0xc9 }), /baseline or progressive/],
  ['too many pixels', jpeg({ width: 2404, height: 1803 }), /2400 pixels/],
  ['another shape', jpeg({ width: 300, height: 400 }), /same shape/],
  ['too many bytes', new Uint8Array(3_100_000), /3000 KB/],
])('%s is refused by name, and nothing is stored', async (_, full, message) => {
  const { author, answerId, files } = await withAnswer();
  expect((await upload(author, answerId, full)).message).toMatch(message);
  expect(await files()).toEqual([]);
});

test('a damaged file is refused or cleaned, and never breaks the check', async () => {
  const whole = jpeg({ frame: 0xc2 });
  expect(cleanJpeg(whole, 'small')).toMatchObject({ width: 400, height: 300 });
  for (let length = 0; length < whole.length; length++) {
    expect(() => cleanJpeg(whole.subarray(0, length), 'small')).toThrow(Refusal);
  }
  const property = fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, byte) => {
    try {
      expect(cleanJpeg(whole.with(at, byte), 'small').width).toBeLessThanOrEqual(640);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 1000 });
});

test('of uploads racing for the last place in a book, one gets it', async () => {
  const { author, answerId, files } = await withAnswer();
  const others = JSON.stringify(Array(MAX_PHOTOS - 1).fill(0));
  await env.DB.prepare("insert into photos select ?, key, ?, '', 1, 1, 0, null, null, 0 from json_each(?)")
    .bind(author.id, answerId, others)
    .run();
  const replies = await Promise.all([1, 2, 3].map((shade) => upload(author, answerId, jpeg({ shade }))));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 413, 413]);
  expect(await files()).toHaveLength(2);
});

test('nobody else can see, add, caption or remove her photos', async () => {
  const { author, answerId } = await withAnswer();
  const path = `/api/photos/${(await upload(author, answerId)).id}`;
  const stranger = await newAuthor();
  expect((await new Visitor().refused('GET', `${path}/full`)).status).toBe(401);
  expect((await stranger.refused('GET', `${path}/full`)).status).toBe(404);
  expect((await stranger.refused('PATCH', path, { caption: 'Mine' })).status).toBe(404);
  expect((await stranger.refused('DELETE', path)).status).toBe(404);
  expect((await upload(stranger, answerId)).status).toBe(404);
  expect(await stranger.ok('GET', '/api/photos')).toEqual([]);
});

test.each(['photo', 'answer'])('deleting the %s leaves no copy, even inside a stored book', async (what) => {
  const { author, answerId, files } = await withAnswer();
  const { id } = await upload(author, answerId);
  await services.files.put(`authors/${author.id}/books/old/book.pdf`, 'with the photo');
  await author.ok('DELETE', what === 'photo' ? `/api/photos/${id}` : `/api/responses/${answerId}`);
  expect(await files()).toEqual([]);
  expect(await author.ok('GET', '/api/photos')).toEqual([]);
});

test('a photo is cropped and given a size, and its original is kept', async () => {
  const { author, answerId } = await withAnswer();
  const { id } = await author.ok('POST', `/api/responses/${answerId}/photos`, ...(await photoForm()));
  const framing = { turns: 1, left: 10, right: 0, top: 0, bottom: 0 };
  const turned = jpeg({ width: 270, height: 400, shade: 9 });
  const copy = async (size) => (await author.send('GET', `/api/photos/${id}/${size}`)).bytes();
  const original = await copy('full');
  for (const _ of ['first', 'again']) {
    await author.ok(
      'PUT',
      `/api/photos/${id}/copies`,
      ...(await photoForm({ full: turned, small: turned, ...framing })),
    );
  }
  await author.ok('PATCH', `/api/photos/${id}`, { layout: 'page' });
  expect(await author.ok('GET', '/api/photos')).toMatchObject([{ width: 270, height: 400, layout: 'page', framing }]);
  expect(await copy('original')).toEqual(original);
  expect(await copy('medium')).not.toEqual(original);
});
