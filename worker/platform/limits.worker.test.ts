import { env } from 'cloudflare:workers';
import { afterEach, expect, test, vi } from 'vitest';
import { completion } from '../../test/stand-ins/openai-api';
import { authorWithWholeLife, newAuthor, services, Visitor } from '../../test/worker/client';
import { Operator } from '../../test/worker/operator';
import { withModel } from '../../test/worker/writers';
import { checkSetup } from '../admin/setup';
import { toModelFailure } from './ai/model-failure';

afterEach(() => vi.restoreAllMocks());

test('an overlong field is refused before it is normalized', async () => {
  const author = await newAuthor();
  const accents = `a${'\u0301\u0316'.repeat(100_000)}`;
  const normalize = vi.spyOn(String.prototype, 'normalize');
  for (const [who, method, path, body] of [
    [new Visitor(), 'POST', '/api/login', { email: accents, password: 'x' }],
    [new Visitor(), 'PUT', '/api/certificate/x', { toName: accents, fromName: '', message: '' }],
    [author, 'PATCH', '/api/user/settings', { firstName: accents }],
    [author, 'PATCH', '/api/photos/x', { caption: accents }],
  ]) {
    expect((await who.refused(method, path, body)).message).toMatch(/at most \d+ characters/);
  }
  expect(normalize.mock.contexts.filter((text) => text.length > 2000)).toEqual([]);
});

test.each([{ count: 5000 }, { count: 'many' }, { count: 1.5 }, { plan: 'gold' }])(
  '%j is refused in plain words',
  async (body) => {
    const { message } = await new Operator().refused('POST', '/api/admin/codes', body);
    expect(message).not.toMatch(/expected|invalid|too (big|small)/i);
  },
);

test('nobody was born in 1851', async () => {
  const refusal = await (await newAuthor()).refused('PATCH', '/api/user/settings', { dateOfBirth: '1851-03-14' });
  expect(refusal.message).toContain('too long ago');
});

test('the set-up check says how full the database is, and warns at 70%', async () => {
  const space = async (given) => (await checkSetup(given)).find(({ name }) => name === 'Database space');
  expect(await space(services)).toMatchObject({ ok: true, detail: expect.stringContaining('0% full') });
  const db = Object.assign(Object.create(services.db), { run: async () => ({ meta: { size_after: 7e9 } }) });
  expect(await space({ ...services, db })).toMatchObject({ ok: false, detail: expect.stringContaining('70% full') });
});

test('a long book is written by several instances, each well within D1’s 1,000 queries', async () => {
  const author = await authorWithWholeLife();
  await env.DB.prepare('update answers set characters = 4000 where author_id = ?').bind(author.id).run();
  author.env = withModel();
  const queries = [0];
  const count = (target) =>
    new Proxy(target, {
      get:
        (_, name) =>
        (...given) => {
          if (['batch', 'all', 'raw', 'run', 'first'].includes(name)) queries[queries.length - 1]++;
          const result = target[name](...(name === 'batch' ? [given[0].map((one) => real.get(one))] : given));
          if (name !== 'prepare' && name !== 'bind') return result;
          const counted = count(result);
          real.set(counted, result);
          return counted;
        },
    });
  const real = new WeakMap();
  const { createBatch } = author.env.BOOK_WORKFLOW;
  author.env.DB = count(env.DB);
  author.env.BOOK_WORKFLOW.createBatch = (jobs) => queries.push(0) && createBatch(jobs);
  expect(await author.ok('POST', '/api/autobiography/generate')).toMatchObject({
    status: 'ready',
    unwritten: [],
    upToDate: true,
  });
  expect(queries.length).toBeGreaterThan(2);
  expect(Math.max(...queries)).toBeLessThan(500);
});

test('a rate limit that names no wait is outlasted by a step’s four retries', () => {
  expect(4 * toModelFailure(Object.assign(new Error(), { status: 429 })).retryAfterMs).toBeGreaterThanOrEqual(60_000);
});

test.each([
  [undefined, 'none'],
  ['low', 'low'],
  ['omit', undefined],
])('REASONING_EFFORT %s sends %s', async (REASONING_EFFORT, sent) => {
  const [author, run] = [await newAuthor(), vi.fn(async () => completion('{}'))];
  author.env = {
    ...env,
    LOCAL: '',
    AI_PROVIDER: 'workers-ai',
    WORKERS_AI_MODEL: '@cf/deepseek',
    AI: { run },
    REASONING_EFFORT,
  };
  await author.ok('POST', '/api/memoir/next-question', { conversationId: `${author.id}.childhood` });
  expect(run.mock.calls[0][1].reasoning_effort).toBe(sent);
});
