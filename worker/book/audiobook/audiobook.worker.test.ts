import { env } from 'cloudflare:workers';
import { getTableName } from 'drizzle-orm';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { storiesIn } from '../../../schema/book';
import { newAuthor, tell } from '../../../test/worker/client';
import { confirmedAuthor, newMember, newSteward } from '../../../test/worker/family';
import { photoForm } from '../../../test/worker/photos';
import { frames, newTake } from '../../../test/worker/voice';
import { silence } from '../../recordings/mp3';
import { STAMPED } from './stamp';

const PATH = '/api/book/audiobook';
const KEPT = ['We kept hens behind the house.', 'My uncle drove the milk cart.', 'The school had one iron stove.'];
const CUT = 'Father gambled away the orchard at cards.';

/** Two frames of sound, marked 10, 20, 30 and so on. */
async function record(author, question, text = `${KEPT[question]} ${question === 1 ? CUT : ''}`) {
  const take = await newTake(author, { question });
  await take.sound(0, frames(2, 10 * (question + 1)));
  await take.type(text, 'complete');
  return take.answerId;
}

async function withRecordings() {
  const author = await confirmedAuthor();
  const ids = [];
  for (const question of KEPT.keys()) ids.push(await record(author, question));
  return { author, ids };
}

const tagSize = (mp3) => 10 + [...mp3.subarray(6, 10)].reduce((size, byte) => size * 128 + byte);
const fileOf = async (who, path = PATH) => Buffer.from(await (await who.send('GET', path)).bytes());

/** The mark of each recording in it, in order. */
function marksIn(mp3) {
  const marks = [];
  for (let at = tagSize(mp3) + 4; at < mp3.length; at += 144) marks.push(mp3[at]);
  return marks.filter((mark) => mark > 0 && mark % 10 === 0);
}
const heardBy = async (who, path?) => marksIn(await fileOf(who, path));
async function cutWords(author, id, more = {}) {
  const { paragraphs } = storiesIn(await author.ok('GET', '/api/book')).find(({ key }) => key === id);
  await author.ok('PATCH', `/api/book/stories/${id}`, { paragraph: paragraphs.length - 1, text: KEPT[1], ...more });
}
const share = (author, id, visibility) => author.ok('PATCH', `/api/responses/${id}/visibility`, { visibility });

test('it is her recordings in the book’s order, with silence between, and counts the typed stories', async () => {
  const { author, ids } = await withRecordings();
  await tell(author, 'early-childhood', 'This one was typed at the kitchen table.');
  await author.ok('POST', `/api/book/stories/${ids[2]}/move`, { stageId: 'childhood', position: 0 });
  const mp3 = await fileOf(author);
  const pause = (count) => silence(0, count * 144);
  const sound = [frames(2, 30), pause(63), frames(2, 10), pause(63), frames(2, 20), pause(125)];
  expect(mp3.subarray(tagSize(mp3)).equals(Buffer.concat(sound))).toBe(true);
  expect(await author.ok('GET', `${PATH}/contents`)).toMatchObject({
    unrecorded: 1,
    chapters: [{ number: 2, start: 0, end: 6.168, stories: [0, 1.56, 3.12].map((start) => ({ start })) }],
  });
});

test('any range is that part of the whole, until the book changes', async () => {
  const { author, ids } = await withRecordings();
  const whole = await fileOf(author);
  const get = (headers, method = 'GET') => author.send(method, PATH, undefined, headers);
  const head = await get({}, 'HEAD');
  const etag = head.headers.get('etag');
  expect(head.headers.get('content-length')).toBe(String(whole.length));
  const edges = [0, 7, ...[-1, 0, 100, 288, 300, 9400].map((by) => tagSize(whole) + by), whole.length - 1];
  for (const [index, first] of edges.entries()) {
    for (const last of edges.slice(index, index + 3)) {
      const reply = await get({ range: `bytes=${first}-${last}`, 'if-range': etag });
      expect(reply.headers.get('content-range')).toBe(`bytes ${first}-${last}/${whole.length}`);
      expect(whole.subarray(first, last + 1).equals(await reply.bytes())).toBe(true);
    }
  }
  expect((await get({ range: `bytes=${whole.length}-` })).status).toBe(416);
  expect((await get({ 'if-none-match': etag })).status).toBe(304);

  const { version } = await author.ok('GET', `${PATH}/contents`);
  expect(await heardBy(author, `${PATH}?version=${version}`)).toEqual([10, 20, 30]);
  await author.ok('POST', `/api/book/stories/${ids[2]}/move`, { stageId: 'childhood', position: 0 });
  const stale = await get({ range: 'bytes=100-', 'if-range': etag });
  expect([stale.status, marksIn(await stale.bytes())]).toEqual([200, [30, 10, 20]]);
  expect((await author.refused('GET', `${PATH}?version=${version}`)).code).toBe('edit_conflict');
});

test('private, left-out, deleted and unfinished stories are absent, and with no sound she is told why', async () => {
  const { author, ids } = await withRecordings();
  await (await newTake(author, { question: 3 })).sound(0, frames(2, 40));
  await share(author, ids[0], 'private');
  expect(await heardBy(author)).toEqual([20, 30]);
  await author.ok('POST', `/api/book/stories/${ids[1]}/leave-out`);
  expect(await heardBy(author)).toEqual([30]);
  await author.ok('DELETE', `/api/responses/${ids[2]}`);
  for (const path of [PATH, `${PATH}/zip`])
    expect(await author.refused('GET', path)).toMatchObject({ status: 400, message: expect.stringMatching(/aloud/) });
});

test('a story with words cut is heard only while she says so, and a new cut asks again', async () => {
  const { author, ids } = await withRecordings();
  const choice = `${PATH}/cut/${ids[1]}`;
  await cutWords(author, ids[1]);
  expect(await heardBy(author)).toEqual([10, 30]);
  expect((await author.ok('GET', `${PATH}/contents`)).cut).toMatchObject([{ answerId: ids[1], heard: false }]);
  expect((await (await newAuthor()).refused('PUT', choice)).status).toBe(404);
  await author.ok('PUT', choice);
  expect(await heardBy(author)).toEqual([10, 20, 30]);
  await author.ok('DELETE', choice);
  expect(await heardBy(author)).toEqual([10, 30]);
  await author.ok('PUT', choice);
  await cutWords(author, ids[1], { text: 'It was long ago.' });
  expect(await heardBy(author)).toEqual([10, 30]);
});

test('a cut from the first release, about which she was never asked, keeps its story out too', async () => {
  const { author, ids } = await withRecordings();
  await cutWords(author, ids[1], { keepCode: true });
  expect(await heardBy(author)).toEqual([10, 20, 30]);
  await env.DB.prepare('update cuts set created_at = 0 where answer_id = ?').bind(ids[1]).run();
  expect(await heardBy(author)).toEqual([10, 30]);
  await author.ok('PUT', `${PATH}/cut/${ids[1]}`);
  expect(await heardBy(author)).toEqual([10, 20, 30]);
});

test('her family hear and see only what she shares, and her steward all that is in the book', async () => {
  const { author, ids } = await withRecordings();
  const [member, steward] = [await newMember(author), await newSteward(author)];
  const photo = await author.ok('POST', `/api/responses/${ids[0]}/photos`, ...(await photoForm()));
  await author.ok('PATCH', '/api/book', { cover: { photoId: photo.id } });
  await share(author, ids[0], 'book');
  await cutWords(author, ids[1]);

  const picture = await fileOf(author, `/api/photos/${photo.id}/small`);
  const theirs = `/api/circles/${author.id}/audiobook`;
  const [shared, whole] = [await fileOf(member, theirs), await fileOf(steward, steward.forHer(PATH))];
  expect([marksIn(shared), shared.includes(picture)]).toEqual([[30], false]);
  expect([marksIn(whole), whole.includes(picture)]).toEqual([[10, 30], true]);
  const contents = JSON.stringify(await member.ok('GET', `${theirs}/contents`));
  expect(ids.map((id) => contents.includes(id))).toEqual([false, false, true]);
  const zip = await JSZip.loadAsync(await fileOf(member, `${theirs}/zip`));
  expect(marksIn(await zip.file('01 Childhood.mp3').async('uint8array'))).toEqual([30]);
  expect((await member.refused('GET', steward.forHer(PATH))).status).toBe(404);
  expect((await steward.refused('PUT', steward.forHer(`${PATH}/cut/${ids[1]}`))).status).toBe(404);
  expect((await (await newAuthor()).refused('GET', theirs)).status).toBe(404);
});

test('a joined take costs one call to R2, and so do the running order and the cover once they are stored', async () => {
  const { author } = await withRecordings();
  await fileOf(author);
  await fileOf(author);
  const calls = [];
  const counted = (method) => (key, options) => calls.push(method) && env.FILES[method](key, options);
  author.env = { ...env, FILES: { get: counted('get'), list: counted('list') } };
  await (await author.send('GET', PATH, undefined, { range: 'bytes=0-99' })).bytes();
  expect(calls.splice(0)).toEqual(['get', 'get']);
  await fileOf(author);
  expect(calls).toEqual(['get', 'get', 'get', 'get', 'get']);
});

async function storedOrders(author) {
  const { objects } = await env.FILES.list({ prefix: `authors/${author.id}/books/audiobook-` });
  return objects.map(({ key }) => key).filter((key) => key.endsWith('.json'));
}
const storedText = async (author) =>
  (await Promise.all((await storedOrders(author)).map(async (key) => (await env.FILES.get(key)).text()))).join();

test('after each kind of change, all who listen get what a fresh running order gives', async () => {
  const { author, ids } = await withRecordings();
  const [member, steward] = [await newMember(author), await newSteward(author)];
  const photo = await author.ok('POST', `/api/responses/${ids[0]}/photos`, ...(await photoForm()));
  const ask = async () => [
    await author.ok('GET', `${PATH}/contents`),
    await steward.ok('GET', steward.forHer(`${PATH}/contents`)),
    await member.ok('GET', `/api/circles/${author.id}/audiobook/contents`),
  ];
  const changes = {
    cover: () => author.ok('PATCH', '/api/book', { cover: { photoId: photo.id } }),
    title: () => author.ok('PATCH', '/api/book', { title: 'Hens and Stoves' }),
    order: () => author.ok('POST', `/api/book/stories/${ids[2]}/move`, { stageId: 'childhood', position: 0 }),
    'story title': () => author.ok('PUT', `/api/book/stories/${ids[2]}/title`, { title: 'The Stove' }),
    'her name': () => env.DB.prepare("update people set first_name = 'Wilma' where id = ?").bind(author.id).run(),
    take: () => env.DB.prepare('update takes set arrivals = arrivals + 1 where answer_id = ?').bind(ids[0]).run(),
    'new story': () => record(author, 3, 'The river froze in the winter of the long snow.'),
    cut: () => cutWords(author, ids[1]),
    permitted: () => author.ok('PUT', `${PATH}/cut/${ids[1]}`),
    'not permitted': () => author.ok('DELETE', `${PATH}/cut/${ids[1]}`),
    'book only': () => share(author, ids[0], 'book'),
    private: () => share(author, ids[0], 'private'),
    shared: () => share(author, ids[0], 'family'),
    'left out': () => author.ok('POST', `/api/book/stories/${ids[2]}/leave-out`),
    deleted: () => author.ok('DELETE', `/api/responses/${ids[0]}`),
  };
  await ask();
  let before = await ask();
  for (const [name, change] of Object.entries(changes)) {
    expect(await storedOrders(author), name).toHaveLength(3);
    await change();
    const after = await ask();
    expect(after, name).not.toEqual(before);
    await env.FILES.delete(await storedOrders(author));
    before = await ask();
    expect(after, name).toEqual(before);
  }
});

test('nothing of a deleted story stays stored, even if it goes while the running order is being made', async () => {
  const { author, ids } = await withRecordings();
  await fileOf(author);
  await fileOf(author);
  expect(await storedText(author)).toContain(ids[0]);
  await author.ok('DELETE', `/api/responses/${ids[0]}`);
  expect(await storedOrders(author)).toEqual([]);

  const put = async (...stored) => {
    author.env = env;
    await author.ok('DELETE', `/api/responses/${ids[1]}`);
    return env.FILES.put(...stored);
  };
  author.env = { ...env, FILES: { put, get: (key) => env.FILES.get(key), delete: (key) => env.FILES.delete(key) } };
  await author.ok('GET', `${PATH}/contents`);
  expect(await storedOrders(author)).toEqual([]);
  expect(await heardBy(author)).toEqual([30]);
});

test('the stamp covers every table that a running order is made from, and a stored one reads no text', async () => {
  const { author, ids } = await withRecordings();
  const member = await newMember(author);
  await cutWords(author, ids[1]);
  const asked = [];
  const prepare = (query) => asked.push(query) && env.DB.prepare(query);
  member.env = { ...env, DB: { prepare, batch: (statements) => env.DB.batch(statements) } };
  const ask = async () => {
    await member.ok('GET', `/api/circles/${author.id}/audiobook/contents`);
    return asked.splice(0).join(' ');
  };
  const tablesIn = (queries) => new Set([...queries.matchAll(/(?:from|join) "(\w+)"/g)].map(([, name]) => name));
  const [making, stored] = [await ask(), await ask()];
  expect(tablesIn(stored).isSupersetOf(new Set(STAMPED.map(getTableName)))).toBe(true);
  // The book has listening links, an album and other voices, and the audiobook has none of them.
  const unheard = ['listening_consents', 'listening_tokens', 'tray_photos', 'voices'];
  expect([...tablesIn(making).difference(tablesIn(stored))].sort()).toEqual(unheard);
  const readsAnswers = /"completed_at", "text"/;
  expect([readsAnswers.test(making), readsAnswers.test(stored)]).toEqual([true, false]);
});

test('a ZIP of more sound than its buffers hold has every byte in its place', async () => {
  const author = await confirmedAuthor();
  const take = await newTake(author, { question: 0 });
  const pieces = [10, 20, 30, 40, 50, 60, 70].map((mark) => frames(1000, mark));
  for (const [index, piece] of pieces.entries()) await take.sound(index * 1000, piece);
  await take.type(KEPT[0], 'complete');
  const zip = await JSZip.loadAsync(await fileOf(author, `${PATH}/zip`), { checkCRC32: true });
  const mp3 = Buffer.from(await zip.file('01 Childhood.mp3').async('uint8array'));
  expect(mp3.subarray(tagSize(mp3)).equals(Buffer.concat([...pieces, silence(0, 125 * 144)]))).toBe(true);
});
