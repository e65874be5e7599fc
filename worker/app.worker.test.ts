import { env } from 'cloudflare:workers';
import { beforeAll, describe, expect, test } from 'vitest';
import apiDoc from '../docs/api.md?raw';
import { UNFRAMED } from '../schema/photos';
import { anotherDevice, newAuthor, tell, Visitor } from '../test/worker/client';
import { photoForm } from '../test/worker/photos';
import { GUARDED, PUBLIC, ROUTES } from '../test/worker/routes';
import { rowsHolding } from '../test/worker/rows';
import wranglerFile from '../wrangler.toml?raw';
import { hashToken } from './platform/tokens';
import { silence } from './recordings/mp3';

const SECRET = 'Zanzibar';

let owner;
let stranger;
/** Her ids, under each name that a path or a body may give them. */
let hers;

beforeAll(async () => {
  stranger = await newAuthor('legacy');
  owner = await newAuthor('legacy', { firstName: SECRET });
  const [answer] = await tell(owner, 'childhood', `My sister Rose took me to ${SECRET}, and we stayed a year.`);
  const questionId = 'her-follow-up';
  const followUp = `insert into questions (author_id, id, stage_id, origin, text, prompt, "order", sources, asked_at)
    values (?, ?, 'childhood', 'follow-up', 'What was ${SECRET} like?', '', 2, '[]', 0)`;
  await env.DB.prepare(followUp).bind(owner.id, questionId).run();
  const draft = await owner.ok('POST', '/api/responses/draft', { questionId });
  await owner.ok('PATCH', `/api/responses/${draft.id}/autosave`, { originalTranscript: `${SECRET} was hot` });
  const { conversation } = await owner.ok('POST', '/api/memoir/start', { stageId: 'childhood' });
  // Her take has her answer's id, so that one `:id` names both.
  await owner.ok('PUT', `/api/takes/${answer.id}`, { questionId: answer.questionId, startedAt: 0, authorId: owner.id });
  await owner.ok('PUT', `/api/takes/${answer.id}/sound/0`, silence(0, 144));
  hers = {
    id: answer.id,
    authorId: owner.id,
    questionId,
    conversationId: conversation.id,
    stageId: 'childhood',
    size: 'small',
    volume: '1',
    file: 'interior',
  };
});

function ask(
  visitor,
  route,
  body = {
    ...hers,
    authorId: stranger.id,
    startedAt: 0,
    caption: 'Overwritten.',
    paragraph: 0,
    position: 0,
    title: 'Overwritten.',
    keep: route.includes('/prepared/') ? [] : 'other',
    place: 'none',
    visibility: 'private',
    text: 'Overwritten.',
    originalTranscript: 'Overwritten.',
    responseText: 'Overwritten.',
    helper: true,
    mayOrder: true,
    state: 'accepted',
  },
  headers?,
) {
  const [method, pattern] = route.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, name) => hers[name] ?? 'unknown');
  return visitor.send(method, path, method === 'GET' ? undefined : body, headers);
}

test('the list of public routes names only routes that exist', () => {
  expect(PUBLIC.filter((route) => !ROUTES.includes(route))).toEqual([]);
});

describe.each(GUARDED)('%s', (route) => {
  test('refuses a visitor, with or without a made-up cookie', async () => {
    for (const cookie of ['', 'reminis_session=made-up']) {
      const reply = await ask(Object.assign(new Visitor(), { cookie }), route);
      expect(reply.status).toBe(401);
      expect(await reply.json()).toEqual({ message: expect.any(String), code: expect.any(String) });
    }
  });

  test('treats another author’s ids as if they did not exist', async () => {
    const before = await rowsHolding(owner.id);
    const upload = /^POST .*:id\/photos$|copies$/.test(route) ? await photoForm(UNFRAMED) : [];
    const reply = await ask(await anotherDevice(stranger), route, ...upload);
    const text = await reply.text();
    expect(reply.status).toBeLessThan(500);
    expect(text).not.toContain(SECRET);
    expect(text).not.toContain(owner.id);
    expect(await rowsHolding(owner.id)).toEqual(before);
    if (route.includes(':id') && !route.includes('/admin/')) expect(reply.status).toBe(404);
  });
});

describe.each(ROUTES.filter((route) => !route.startsWith('GET')))('%s', (route) => {
  test('never answers a malformed body with a 500', async () => {
    const author = await anotherDevice(stranger);
    const wrongTypes = Object.fromEntries(
      ['email', 'code', 'content', ...Object.keys(hers)].map((name) => [name, [{}]]),
    );
    for (const body of ['', '{', 'null', '[]', '7', '"\\ud800"', wrongTypes, new Uint8Array([255, 0])]) {
      const reply = await ask(author, route, body);
      expect(reply.status, JSON.stringify(body)).toBeLessThan(500);
    }
  });
});

test.each(ROUTES.filter((route) => !/^GET|unsubscribe/.test(route)))(
  '%s refuses a write from another site',
  async (route) => {
    const reply = await ask(owner, route, {}, { origin: 'https://elsewhere.test' });
    expect(await reply.json()).toMatchObject({ code: 'wrong_origin' });
  },
);

test.each(ROUTES.filter((route) => route.includes('/api/dev/')))('%s exists only in a local run', async (route) => {
  const visitor = Object.assign(new Visitor(), { env: { ...env, LOCAL: undefined } });
  expect((await ask(visitor, route)).status).toBe(404);
});

test.each(['/api/health', '/api/nothing', '/api/auth/user'])('%s carries the security headers', async (path) => {
  expect(Object.fromEntries((await new Visitor().send('GET', path)).headers)).toMatchObject({
    'cache-control': 'no-store',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
    'x-content-type-options': 'nosniff',
  });
});

test.each([
  ['/api/memoir/start', () => ({ stageId: 'childhood' })],
  ['/api/memoir/next-question', () => ({ conversationId: `${stranger.id}.childhood`, skipCurrentTopic: true })],
])('past 1,200 writes a minute, %s tells her the limit and when to try again', async (path, body) => {
  const device = await anotherDevice(stranger);
  // Cloudflare's limiter counts by the real minute, which could turn during a test. This one's minute never does.
  const limit = Number(wranglerFile.match(/limit = (\d+), period = 60/)[1]);
  const counts = { [hashToken(device.cookie.split('=')[1])]: 1199 };
  device.env = { ...env, WRITE_LIMIT: { limit: async ({ key }) => ({ success: ++counts[key] <= limit }) } };
  await device.ok('POST', path, body());
  const reply = await device.send('POST', path, body());
  expect(reply.headers.get('retry-after')).toBe('60');
  expect(await reply.json()).toMatchObject({ code: 'too_many_requests', message: expect.stringContaining('1,200') });
  await device.ok('POST', '/api/memoir/next-question', { conversationId: `${stranger.id}.childhood` });
});

test('docs/api.md lists the routes as they are', () => {
  const listed = [...apiDoc.matchAll(/^\| `(GET|POST|PUT|PATCH|DELETE) ([^`]+)`/gm)].map(
    ([, method, path]) => `${method} /api${path}`,
  );
  expect(listed.toSorted()).toEqual(ROUTES.toSorted());
});

test('an unknown route is a 404 in the usual shape', async () => {
  expect(await new Visitor().refused('GET', '/api/nothing')).toEqual({
    status: 404,
    code: 'not_found',
    message: 'Route not found',
  });
});

test('a wrong setting is named', async () => {
  const visitor = Object.assign(new Visitor(), { env: { ...env, AI_PROVIDER: 'gpt' } });
  expect(await visitor.refused('GET', '/api/health')).toMatchObject({
    status: 503,
    message: expect.stringContaining('AI_PROVIDER'),
  });
});
