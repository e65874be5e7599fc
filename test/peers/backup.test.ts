import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backup } from '../../cli/backup/backup';
import { filePath, readManifest, tablePath } from '../../cli/backup/folder';
import { restore } from '../../cli/backup/restore';
import { Client } from '../../cli/client';
import { ADMIN_TOKEN, startServer } from '../server';
import { photoForm } from '../worker/photos';

const ADA = { firstName: 'Ada', lastName: 'Example', email: 'ada@example.com', password: 'correct horse' };
const STORY = 'We lived by the sea in Tromsø. Mother\'s word for it was "home" 🌊.';
const scratch = mkdtempSync(join(tmpdir(), 'reminis-backup-'));
const folder = join(scratch, 'backup');
const servers = [];
let oldSite, newSite, paths, before;

async function newOperator() {
  const server = await startServer();
  servers.push(server);
  return new Client(server.address, ADMIN_TOKEN);
}

const ffmpeg = (words) => execFileSync('ffmpeg', `-v error -f lavfi ${words} -`.split(' '));

/** What she finds at each path after logging in. */
async function whatSheSees({ address }) {
  const ada = new Client(address);
  await ada.call('POST', '/api/login', ADA);
  const seen = {};
  for (const path of paths) {
    const reply = await ada.send('GET', `/api${path}`);
    expect(reply.status, path).toBe(200);
    const isJson = reply.headers.get('content-type').includes('json');
    // The two sites are on different ports, and a listening link begins with its site's address.
    seen[path] = isJson ? JSON.parse((await reply.text()).replaceAll(address, '')) : await reply.bytes();
  }
  const pdf = await (await ada.send('POST', '/api/autobiography/download/pdf', '{}')).bytes();
  return { ...seen, printed: execFileSync('pdftotext', ['-', '-'], { input: pdf, encoding: 'utf8' }) };
}

/** A client whose connection drops at the first path that holds these words. */
function cutOffAt(words, site) {
  const client = new Client(site.address, ADMIN_TOKEN);
  client.call = (method, path, body) =>
    path.includes(words) ? Promise.reject(new Error('Cut off')) : site.call(method, path, body);
  return client;
}

beforeAll(async () => {
  [oldSite, newSite] = await Promise.all([newOperator(), newOperator()]);
  const ada = new Client(oldSite.address);
  const [accessCode] = await oldSite.issueCodes();
  await ada.call('POST', '/api/register', { ...ADA, accessCode });
  const questionId = 'childhood.hometown';
  await ada.call('POST', '/api/responses', { questionId, originalTranscript: STORY });
  const draft = { questionId: 'childhood.chores', originalTranscript: 'I fed the hens.\u2028Every day.' };
  await ada.call('POST', '/api/responses', draft);
  const authorId = (await ada.call('GET', '/api/auth/user')).id;
  const { answerId } = await ada.call('PUT', '/api/takes/one', { questionId, startedAt: 1, authorId });
  const tone = ffmpeg('-i sine=d=3 -ar 24000 -b:a 48k -write_xing 0 -id3v2_version 0 -f mp3');
  await ada.send('PUT', '/api/takes/one/sound/0', tone);
  await ada.call('POST', '/api/takes/one/hand-over', { shown: '' });
  const picture = ffmpeg('-i testsrc=s=400x300 -frames:v 1 -f mjpeg');
  await ada.send('POST', `/api/responses/${answerId}/photos`, ...(await photoForm({ full: picture, small: picture })));
  const [photo] = await ada.call('GET', '/api/photos');
  await ada.call('PUT', '/api/listening');
  const [token] = JSON.stringify((await ada.call('GET', '/api/listening')).links).match(/(?<=\?t=)[\w-]+/);
  const { chapters } = await ada.call('GET', '/api/book');
  await ada.call('POST', `/api/book/stories/${chapters[0].stories[1].id}/leave-out`);
  await ada.call('POST', '/api/book/editions');

  paths = [
    ...['/user/responses', '/book', '/book/editions', '/photos', `/photos/${photo.id}/full`],
    ...[`/responses/${answerId}/recording`, `/listen/${token}`, `/listen/${token}/recording`],
  ];
  before = await whatSheSees(oldSite);
  await backup(oldSite, folder);
});

afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  rmSync(scratch, { recursive: true });
});

test('a backup never goes into a folder that holds something', async () => {
  await expect(backup(oldSite, folder)).rejects.toThrow('is not empty');
});

test('a site with people in it is not restored into', async () => {
  await expect(restore(oldSite, folder)).rejects.toThrow('already has people');
});

test('an unfinished backup is refused', async () => {
  const unfinished = join(scratch, 'unfinished');
  await expect(backup(cutOffAt('/files', oldSite), unfinished)).rejects.toThrow('Cut off');
  await expect(restore(newSite, unfinished)).rejects.toThrow('not a finished backup');
});

const manifestWith = (changes) => (copy, manifest) =>
  writeFileSync(join(copy, 'manifest.json'), JSON.stringify({ ...manifest, ...changes }));

test.each([
  ['has changed', (copy) => writeFileSync(tablePath(copy, 'answers'), '[]\n')],
  ['is missing', (copy, { files }) => rmSync(filePath(copy, files[0].key))],
  ['cannot be read', (copy) => writeFileSync(join(copy, 'manifest.json'), '{')],
  ['newer Reminis', manifestWith({ format: 2 })],
  ['lacks 9999_later.sql', manifestWith({ migrations: ['9999_later.sql'] })],
])('a backup that cannot be restored says why: %s', async (reason, spoil) => {
  const copy = mkdtempSync(join(scratch, 'copy-'));
  cpSync(folder, copy, { recursive: true });
  spoil(copy, await readManifest(copy));
  await expect(restore(newSite, copy)).rejects.toThrow(reason);
});

test('her answers, recording, photo, QR link and book are the same after a restore, even an interrupted one', async () => {
  await expect(restore(cutOffAt('/tables/answers', newSite), folder)).rejects.toThrow('Cut off');
  await expect(backup(newSite, join(scratch, 'half'))).rejects.toThrow('restore is unfinished');
  await restore(newSite, folder);

  const again = join(scratch, 'again');
  await backup(newSite, again);
  for (const table of ['answers', 'revisions', 'stories', 'arrangements', 'editions', 'people']) {
    expect(readFileSync(tablePath(again, table), 'utf8')).toBe(readFileSync(tablePath(folder, table), 'utf8'));
  }
  expect(before.printed).toContain('Tromsø');
  expect(await whatSheSees(newSite)).toEqual(before);
  const log = (await newSite.call('GET', '/api/admin/actions')).map(({ action }) => action);
  expect(log.slice(0, 4)).toEqual(['backup', 'restore', 'backup', 'codes-issued']);
  await expect(restore(newSite, folder)).rejects.toThrow('already has people');
});
