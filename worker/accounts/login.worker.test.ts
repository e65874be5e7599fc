import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { newAuthor, Visitor } from '../../test/worker/client';
import { hashToken } from '../platform/tokens';

const tokenHashOf = (visitor) => hashToken(visitor.cookie.match(/session=(\w+)/)[1]);

test('she logs in with her address in any case, and gets a cookie that scripts cannot read', async () => {
  const { account, id } = await newAuthor();
  const tablet = new Visitor();
  const reply = await tablet.send('POST', '/api/login', { ...account, email: ` ${account.email.toUpperCase()} ` });
  expect(reply.headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  expect(await tablet.ok('GET', '/api/user/current')).toMatchObject({ id });
});

test('a wrong password and an unknown address get the same refusal', async () => {
  const { account } = await newAuthor();
  const wrong = await new Visitor().refused('POST', '/api/login', { ...account, password: 'not this one' });
  expect(wrong).toEqual({ status: 401, code: 'wrong_login', message: 'Invalid email or password' });
  expect(await new Visitor().refused('POST', '/api/login', { ...account, email: 'nobody@example.com' })).toEqual(wrong);
});

test('logging out ends the session at once, even while KV still remembers it', async () => {
  const author = await newAuthor();
  const copy = Object.assign(new Visitor(), { cookie: author.cookie });
  await author.ok('POST', '/api/logout');
  await env.SESSIONS.put(tokenHashOf(copy), author.id);
  for (const path of ['/api/auth/user', '/api/user/progress']) {
    expect(await copy.refused('GET', path)).toMatchObject({ status: 401, code: 'signed_out' });
  }
});

test('a session works before KV has heard of it', async () => {
  const author = await newAuthor();
  await env.SESSIONS.delete(tokenHashOf(author));
  expect(await author.ok('GET', '/api/user/progress')).toHaveLength(7);
});

test('a session ends when it expires', async () => {
  const author = await newAuthor();
  await env.DB.prepare('update sessions set expires_at = 1 where person_id = ?').bind(author.id).run();
  expect(await author.refused('GET', '/api/auth/user')).toMatchObject({ status: 401 });
});

test('a link to /api/login leads to the login page', async () => {
  expect((await new Visitor().send('GET', '/api/login')).headers.get('location')).toBe('/login');
});

test('guessing is stopped after ten tries, but the guesser cannot lock her out', async () => {
  const { account } = await newAuthor();
  const tablet = new Visitor();
  await tablet.ok('POST', '/api/login', account);
  const neighbor = Object.assign(new Visitor(), { address: tablet.address });
  const guess = () => neighbor.send('POST', '/api/login', { ...account, password: 'a wrong guess' });

  const replies = await Promise.all(Array.from({ length: 13 }, guess));
  expect(replies.map((reply) => reply.status).toSorted()).toEqual([...Array(10).fill(401), 429, 429, 429]);
  const blocked = await neighbor.send('POST', '/api/login', account);
  expect(Number(blocked.headers.get('retry-after'))).toBeGreaterThan(0);

  await tablet.ok('POST', '/api/login', account);
  await new Visitor().ok('POST', '/api/login', account);
  await env.DB.prepare('update throttles set expires_at = 1').run();
  await neighbor.ok('POST', '/api/login', account);
});

test('words meant for one author are refused under another’s cookie', async () => {
  const [mother, daughter] = [await newAuthor(), await newAuthor()];
  const words = { questionId: 'childhood.hometown', originalTranscript: 'Mother’s words.' };
  expect(await daughter.refused('POST', '/api/responses', words, { 'reminis-person': mother.id })).toMatchObject({
    status: 401,
  });
  await mother.ok('POST', '/api/responses', words, { 'reminis-person': mother.id });
});
