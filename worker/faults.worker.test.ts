import { env } from 'cloudflare:workers';
import { afterEach, expect, test, vi } from 'vitest';
import { mailTo, newAuthor, services, tell, Visitor } from '../test/worker/client';
import { frames, newTake } from '../test/worker/voice';
import { watchedDatabase } from '../test/worker/watched-database';
import { runCron } from './flows/cron';

afterEach(() => vi.restoreAllMocks());

const down = () => Promise.reject(new Error('the service is down'));
const WORDS = { questionId: 'childhood.hometown', originalTranscript: 'We lived in Zanzibar.', writeId: 'once' };

test.each([
  ['before it runs', false],
  ['after it ran, losing the reply', true],
])('when a D1 trip fails %s, saving says so, and sending it again stores it once', async (_, ran) => {
  for (const failing of [1, 2]) {
    const author = await newAuthor();
    let trips = 0;
    const DB = watchedDatabase((_queries, run) => (++trips === failing ? (ran ? run().then(down) : down()) : run()));
    author.env = { ...env, DB };
    expect(await author.refused('POST', '/api/responses', WORDS)).toMatchObject({ status: 500, code: 'server_error' });
    await author.ok('POST', '/api/responses', WORDS);
    expect(await author.ok('GET', '/api/user/responses')).toMatchObject([
      { originalTranscript: WORDS.originalTranscript, revision: 1 },
    ]);
  }
});

test('with R2 down, sound is not acknowledged until it is stored, and she still gets her book', async () => {
  const author = await newAuthor();
  const take = await newTake(author);
  await tell(author, 'childhood', 'We lived by the sea.');
  author.env = { ...env, FILES: { get: down, put: down, list: down, delete: down } };
  expect(await author.refused('PUT', `${take.path}/sound/0`, frames(2))).toMatchObject({ status: 500 });
  const pdf = await (await author.send('POST', '/api/autobiography/download/pdf')).bytes();
  expect(new TextDecoder().decode(pdf.slice(0, 5))).toBe('%PDF-');
  author.env = env;
  await take.sound(0, frames(2));
  expect(await take.heard()).toEqual(frames(2));
});

test('with KV down she stays signed in', async () => {
  const author = await newAuthor();
  author.env = { ...env, SESSIONS: { get: down, put: down, delete: down } };
  await author.ok('POST', '/api/responses', WORDS);
  expect(await author.ok('GET', '/api/user/responses')).toHaveLength(1);
});

test('with mail down the request succeeds, and the letter goes once when it is back', async () => {
  const { account } = await newAuthor();
  await Object.assign(new Visitor(), { env: { ...env, EMAIL: { send: down } } }).ok(
    'POST',
    '/api/password/forgot',
    account,
  );
  const resets = () => mailTo(account.email).filter(({ subject }) => subject.includes('new Reminis password'));
  expect(resets()).toEqual([]);
  for (const minutes of [2, 20]) await runCron({ ...services, now: () => new Date(Date.now() + minutes * 60_000) });
  expect(resets()).toHaveLength(1);
});

test('the cron finishes a book that has stalled, though she never asks after it', async () => {
  const author = await newAuthor();
  await tell(author, 'childhood', 'We lived by the sea.');
  const stalled = `insert into editions (author_id, number, status, tone, writing_style, chapters, chapters_done,
    chapters_total, created_at, updated_at) values (?, 1, 'writing', 'classic_polished', 'first-person', '[]', 0, 1, 0, 0)`;
  await env.DB.prepare(stalled).bind(author.id).run();
  await runCron(services);
  await vi.waitUntil(async () => (await author.ok('GET', '/api/book/editions')).length === 1, {
    timeout: 100_000,
    interval: 200,
  });
});

test('a failure is logged under its request’s id, with no story text, token or code', async () => {
  const author = await newAuthor();
  const lines = [];
  for (const level of ['log', 'error']) vi.spyOn(console, level).mockImplementation((line) => lines.push(line));
  author.env = {
    ...env,
    DB: watchedDatabase((queries, run) => (queries.some(({ sql }) => sql.startsWith('insert')) ? down() : run())),
  };
  const reply = await author.send('POST', '/api/responses', WORDS);
  await new Visitor().send('GET', `/api/gift/${author.account.accessCode}`);

  const request = reply.headers.get('x-request-id');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { event: 'request_failed', request },
    { event: 'request', request, route: '/api/responses', status: 500 },
    { event: 'request', route: '/api/gift/:code', status: 400 },
  ]);
  for (const secret of ['Zanzibar', author.account.accessCode.slice(8), author.cookie.split('=')[1]])
    expect(lines.join()).not.toContain(secret);
});
