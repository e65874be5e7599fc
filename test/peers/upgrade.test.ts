// Runs the first release, from the repository's history, and then this one on the store that it left.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backup } from '../../cli/backup/backup';
import { restore } from '../../cli/backup/restore';
import { Client } from '../../cli/client';
import { ROOT } from '../../cli/project';
import { storiesIn } from '../../schema/book';
import { STAGE_IDS } from '../../schema/stages';
import { ADMIN_TOKEN, startServer } from '../server';
import { startOpenAi } from '../stand-ins/openai';
import { faithfulWriter } from '../stand-ins/writer';
import { photoForm } from '../worker/photos';

const RELEASE = '970b829';
const ADA = { firstName: 'Ada', lastName: 'Example', email: 'ada@example.com', password: 'correct horse' };
const ADDRESS = { name: 'Ada Example', street: '4 Harbor Road', city: 'Cork', country: 'Ireland', phone: '021 555' };
const VIEWS = 'book book/editions autobiography photos listening print/order print/proof user/responses names'.split(
  ' ',
);
const hasHistory = spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: ROOT }).status === 0;
const ffmpeg = (words) => execFileSync('ffmpeg', `-v error -f lavfi ${words} -`.split(' '));

async function fill(ada) {
  const answers = [];
  await ada.call('PATCH', '/api/user/settings', { autoChapterGen: false });
  for (const stageId of STAGE_IDS) {
    for (const { id, order } of (await ada.call('GET', `/api/life-stages/${stageId}/questions`)).slice(0, 25)) {
      const originalTranscript = `We kept hens at number ${order} in those days.\n\nFather drank too much and sang hymns.`;
      answers.push(await ada.call('POST', '/api/responses', { questionId: id, originalTranscript }));
    }
  }
  const generate = async () => {
    await ada.call('POST', '/api/autobiography/generate');
    await vi.waitUntil(async () => (await ada.call('GET', '/api/autobiography')).status === 'ready', {
      timeout: 120_000,
      interval: 500,
    });
  };
  await ada.call('PATCH', `/api/responses/${answers[40].id}/visibility`, { visibility: 'private' });
  await generate();

  const story = async (index) => `/api/book/stories/${storiesIn(await ada.call('GET', '/api/book'))[index].id}`;
  await ada.call('PATCH', await story(0), { paragraph: 0, text: 'We kept bantams at number 1 in those days.' });
  await ada.call('PATCH', await story(1), { paragraph: 1, text: '' });
  await ada.call('POST', '/api/book/editions');
  await ada.call('POST', `${await story(4)}/move`, { stageId: 'later-years', position: 1 });
  await ada.call('POST', `${await story(5)}/leave-out`);

  const jpeg = ffmpeg('-i color=red:s=400x300 -frames:v 1 -f mjpeg');
  const [body, headers] = await photoForm({ full: jpeg, small: jpeg });
  const upload = { method: 'POST', body, headers: { ...headers, cookie: ada.cookie, origin: ada.address } };
  const photo = await (await fetch(`${ada.address}/api/responses/${answers[2].id}/photos`, upload)).json();
  const take = `/api/takes/${crypto.randomUUID()}`;
  const { id: authorId } = await ada.call('GET', '/api/auth/user');
  await ada.call('PUT', take, { questionId: answers[2].questionId, startedAt: Date.now(), authorId });
  await ada.send(
    'PUT',
    `${take}/sound/0`,
    ffmpeg('-i sine=d=1 -ar 24000 -b:a 48k -id3v2_version 0 -write_xing 0 -f mp3'),
  );
  await ada.call('PUT', '/api/listening');
  const cover = { design: 'garden', photoId: photo.id };
  await ada.call('PATCH', '/api/book', {
    title: 'Hens',
    dedication: 'For Clare',
    chapterTitles: { childhood: 'The farm' },
    cover,
  });
  await generate();
  await ada.call('POST', '/api/print/order', { ...ADDRESS, proofId: (await ada.call('GET', '/api/print/proof')).id });
  return answers;
}

async function whatSheSees(ada) {
  const views = Object.fromEntries(
    await Promise.all(VIEWS.map(async (view) => [view, await ada.call('GET', `/api/${view}`)])),
  );
  const [{ url }] = views.listening.links;
  const sound = await (
    await fetch(`${ada.address}/api/listen/${new URL(url).searchParams.get('t')}/recording`)
  ).bytes();
  const photo = await (await ada.send('GET', `/api/photos/${views.photos[0].id}/full`)).bytes();
  const pdf = await (await ada.send('POST', '/api/autobiography/download/pdf', '{}')).bytes();
  // Stories have gained titles, which the text and the pages now show. Her paragraphs must all be there, in order.
  const paragraphs = storiesIn(views.book).flatMap((story) => story.paragraphs.map(({ text }) => text));
  const printed = execFileSync('pdftotext', ['-', '-'], { input: pdf, encoding: 'utf8' });
  const sentencesIn = (text) =>
    text.replace(/\s+/g, ' ').match(/We kept \w+ at number \d+|Father drank too much and sang hymns/g);
  expect(sentencesIn(views.autobiography.autobiography)).toEqual(sentencesIn(paragraphs.join(' ')));
  delete views.autobiography.autobiography;
  views['print/proof'] = views['print/proof'].findings;
  return { ...views, sound, photo, printed: sentencesIn(printed) };
}

test.skipIf(!hasHistory)(
  'a store and a backup from the first release open whole (needs the repository’s history)',
  async () => {
    const scratch = mkdtempSync(join(tmpdir(), 'reminis-upgrade-'));
    const model = await startOpenAi({ chat: faithfulWriter });
    let server;
    onTestFinished(async () => {
      await Promise.all([server?.stop(), model.stop()]);
      rmSync(scratch, { recursive: true, maxRetries: 3 });
    });
    execFileSync('tar', ['-x', '-C', scratch], {
      input: execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 2 ** 28 }),
    });
    symlinkSync(join(ROOT, 'node_modules'), join(scratch, 'node_modules'));
    const env = {
      REMINIS_DATA: join(scratch, 'state'),
      AI_PROVIDER: 'openai',
      OPENAI_BASE_URL: model.url,
      OPENAI_API_KEY: model.apiKey,
    };
    server = await startServer(env, undefined, scratch);
    // Listening links begin with the site's address.
    const PORT = new URL(server.address).port;
    const [ada, operator] = [new Client(server.address), new Client(server.address, ADMIN_TOKEN)];
    const [accessCode] = await operator.issueCodes({ plan: 'legacy', kind: 'access', count: 1 });
    await ada.call('POST', '/api/register', { ...ADA, accessCode });
    const answers = await fill(ada);
    const before = await whatSheSees(ada);
    expect(before).toMatchObject({
      autobiography: { upToDate: true },
      'print/order': { order: { status: 'approved' } },
    });
    await backup(operator, join(scratch, 'backup'));

    await server.stop();
    server = await startServer({ ...env, PORT });
    expect(await whatSheSees(ada)).toMatchObject(before);

    // Her old edits now behave as new ones do.
    for (const { id, originalTranscript } of [answers[0], answers[2]]) {
      await ada.call('PATCH', `/api/responses/${id}`, {
        originalTranscript: originalTranscript.replace('those days', 'winter'),
      });
    }
    await ada.call('POST', '/api/book/editions/2/restore');
    const [first, second] = storiesIn(await ada.call('GET', '/api/book')).map(({ paragraphs }) =>
      paragraphs.map(({ text }) => text),
    );
    expect([first[0], second]).toEqual([
      'We kept bantams at number 1 in winter.',
      ['We kept hens at number 3 in winter.'],
    ]);

    await server.stop();
    server = await startServer({ ...env, PORT, REMINIS_DATA: join(scratch, 'restored') });
    await restore(operator, join(scratch, 'backup'));
    await ada.call('POST', '/api/login', ADA);
    expect(await whatSheSees(ada)).toMatchObject(before);
  },
);
