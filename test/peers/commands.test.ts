import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Client } from '../../cli/client';
import { DEMO_ANSWERS } from '../../cli/demo-life';
import { startServer } from '../server';

async function run(script, env = {}) {
  const server = await startServer(env, ['npm', 'run', script]);
  onTestFinished(() => server.stop());
  const printed = (pattern) => vi.waitUntil(() => server.output().match(pattern)?.[0], { timeout: 30_000 });
  return { ...server, printed };
}

const account = { firstName: 'Ada', lastName: 'Example', email: 'ada@example.com', password: 'correct horse' };

test('npm start prints a code that works, and what she saves survives a kill and a restart', async () => {
  const REMINIS_DATA = mkdtempSync(join(tmpdir(), 'reminis-'));
  onTestFinished(() => rmSync(REMINIS_DATA, { recursive: true }));
  const first = await run('start', { REMINIS_DATA, ADMIN_TOKEN: '' });
  const before = new Client(first.address);
  await before.call('POST', '/api/register', { ...account, accessCode: await first.printed(/REMINIS-\w{8}/) });
  await before.call('POST', '/api/responses', { questionId: 'childhood.hometown', originalTranscript: 'By the sea.' });
  await first.stop('SIGKILL');

  const after = new Client((await run('start', { REMINIS_DATA })).address);
  await after.call('POST', '/api/login', account);
  expect(await after.call('GET', '/api/user/responses')).toMatchObject([{ originalTranscript: 'By the sea.' }]);
});

test('npm start names a port that is taken', async () => {
  const PORT = new URL((await run('start')).address).port;
  await expect(run('start', { PORT })).rejects.toThrow(`Port ${PORT} is in use`);
});

test('ending npm ends the server', async () => {
  const server = await run('start');
  process.kill(server.pid);
  await server.closed;
  await expect(fetch(`${server.address}/api/health`)).rejects.toThrow();
});

test('npm run dev serves the app with hot reload, and the real worker', async () => {
  const server = await run('dev');
  expect(await (await fetch(server.address)).text()).toContain('/@vite/client');
  const code = await server.printed(/REMINIS-\w{8}/);
  expect(await new Client(server.address).call('POST', '/api/access-code/verify', { code })).toMatchObject({
    valid: true,
  });
});

test('npm run demo prints a link that opens a fictional book', async () => {
  const server = await run('demo');
  const entered = await fetch(await server.printed(/http:\S+enter\S+(?=\n)/), { redirect: 'manual' });
  expect(entered.headers.get('location')).toBe('/preview');
  const cookie = entered.headers.get('set-cookie').split(';')[0];
  const book = await (await fetch(`${server.address}/api/book`, { headers: { cookie } })).json();
  expect(book.authorName).toContain('fictional');
  expect(book.chapters.flatMap((chapter) => chapter.stories)).toHaveLength(Object.keys(DEMO_ANSWERS).length);
  expect(JSON.stringify(book)).toContain('"I see the stairs first.');
});
