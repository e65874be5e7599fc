import { eq } from 'drizzle-orm';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../schema/calendar';
import { sessions } from '../../schema/tables/accounts';
import {
  anotherDevice,
  mailTo,
  newAccount,
  newAuthor,
  newCode,
  newRelative,
  services,
  signInToken,
  Visitor,
} from '../../test/worker/client';

afterEach(() => vi.useRealTimers());
const pass = (ms) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });
const follow = (browser, token) => browser.ok('POST', '/api/sign-in', { token });

test('a link survives a scanner, signs in one of two who race for it, and leads where she was going', async () => {
  const author = await newAuthor();
  const token = await signInToken(author, '/preview?page=2');
  const scanner = new Visitor();
  expect(await scanner.ok('GET', `/api/sign-in/${token}`)).toEqual({
    state: 'good',
    firstName: 'Ada',
    firstProof: true,
  });
  expect(scanner.cookie).toBe('');
  const replies = await Promise.all([1, 2].map(() => new Visitor().send('POST', '/api/sign-in', { token })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect(await replies.find(({ ok }) => ok).json()).toMatchObject({
    account: { id: author.id, scope: 'full', emailConfirmed: true },
    next: '/preview?page=2',
  });
  expect(await scanner.ok('GET', `/api/sign-in/${token}`)).toMatchObject({ state: 'expired' });
});

test('asking gets the same reply for any address, is throttled, and cannot lead off the site', async () => {
  const { email } = (await newAuthor()).account;
  const ask = (body) => new Visitor().send('POST', '/api/sign-in/request', body);
  expect(await (await ask({ email: 'nobody@example.com' })).json()).toEqual(await (await ask({ email })).json());
  expect(mailTo('nobody@example.com')).toEqual([]);
  for (const next of ['https://else.test', '//else.test', '/\\else.test', '/\t/else.test', '/.//else.test']) {
    expect((await ask({ email, next })).status, next).toBe(400);
  }
  for (let count = 0; count < 4; count++) await ask({ email });
  expect((await ask({ email })).status).toBe(429);
});

test('a link expires in an hour, and months later still brings a fresh one', async () => {
  const author = await newAuthor();
  const token = await signInToken(author, '/family');
  const phone = new Visitor();
  pass(HOUR + MINUTE);
  expect(await phone.refused('POST', '/api/sign-in', { token })).toMatchObject({ code: 'invalid_link' });
  pass(90 * DAY);
  await phone.ok('POST', '/api/sign-in/renew', { token });
  expect(await follow(phone, mailTo(author.account.email)[0].token)).toMatchObject({ next: '/family' });
  expect(await phone.ok('GET', '/api/sign-in/unknown')).toEqual({ state: 'expired' });
  expect(await phone.refused('POST', '/api/sign-in/renew', { token: 'unknown' })).toMatchObject({ status: 400 });
});

test('the first proof of an address on another device shuts out whoever typed it, and says so', async () => {
  const typist = await newAuthor();
  const owner = new Visitor();
  expect((await follow(owner, await signInToken(typist))).account.hasPassword).toBe(false);
  expect(await typist.refused('GET', '/api/auth/user')).toMatchObject({ status: 401 });
  expect(await typist.refused('POST', '/api/login', typist.account)).toMatchObject({ code: 'wrong_login' });
  expect(mailTo(typist.account.email)[0].subject).toContain('password is cleared');

  await follow(new Visitor(), await signInToken(typist));
  await owner.ok('GET', '/api/user/responses');
});

test('proved where she is signed in already, she loses nothing', async () => {
  const author = await newAuthor();
  const phone = await anotherDevice(author);
  expect((await follow(author, await signInToken(author))).account).toMatchObject({
    hasPassword: true,
    emailConfirmed: true,
  });
  await phone.ok('GET', '/api/user/responses');
});

test('with no password, a link followed in this browser in the last 15 minutes does instead', async () => {
  const account = newAccount(await newCode(), { password: undefined });
  const tablet = new Visitor();
  const { id, hasPassword } = await tablet.ok('POST', '/api/register', account);
  expect(hasPassword).toBe(false);
  const phone = await anotherDevice({ id });
  const body = { email: 'new@example.com', newPassword: 'a new password' };
  const expectProofNeeded = async (browser) => {
    for (const action of ['export', 'delete', 'change-email', 'change-password']) {
      expect(await browser.refused('POST', `/api/user/${action}`, body), action).toMatchObject({
        code: 'proof_needed',
      });
    }
  };
  await expectProofNeeded(tablet);
  await follow(tablet, await signInToken({ account }));
  await expectProofNeeded(phone);
  const earlier = await signInToken({ account });
  await tablet.ok('POST', '/api/user/change-password', body);
  expect(await tablet.ok('GET', '/api/auth/user')).toMatchObject({ hasPassword: true });
  await new Visitor().refused('POST', '/api/sign-in', { token: earlier });
  pass(16 * MINUTE);
  await expectProofNeeded(tablet);
});

test('visiting keeps her signed in, with at most one write a day', async () => {
  const author = await newAuthor();
  const stored = () => services.db.select().from(sessions).where(eq(sessions.personId, author.id));
  for (let visit = 0; visit < 3; visit++) {
    pass(170 * DAY);
    expect((await author.send('GET', '/api/auth/user')).headers.get('set-cookie')).toContain('Max-Age=15552000');
  }
  const before = await stored();
  pass(HOUR);
  await author.ok('GET', '/api/auth/user');
  expect(await stored()).toEqual(before);
  pass(181 * DAY);
  expect(await author.refused('GET', '/api/auth/user')).toMatchObject({ status: 401 });
});

test('a relative can change her name, address and password, and delete her account', async () => {
  const relative = await newRelative();
  expect(await relative.ok('GET', '/api/auth/user')).not.toHaveProperty('subscriptionTier');
  expect(await relative.ok('PATCH', '/api/user/settings', { lastName: 'Lee' })).toMatchObject({ lastName: 'Lee' });
  expect(await relative.refused('PATCH', '/api/user/settings', { language: 'fr' })).toMatchObject({
    code: 'not_an_author',
  });
  await follow(relative, await signInToken(relative));
  const login = { email: `${relative.id}@example.org`, password: 'a new password' };
  await relative.ok('POST', '/api/user/change-password', { newPassword: login.password });
  await relative.ok('POST', '/api/user/change-email', { email: login.email });
  await relative.ok('POST', '/api/email/confirm', { token: mailTo(login.email)[0].token });
  await relative.ok('POST', '/api/logout');
  await relative.ok('POST', '/api/login', login);
  await relative.ok('POST', '/api/user/delete', login);
  expect(await relative.refused('POST', '/api/login', login)).toMatchObject({ code: 'wrong_login' });
});

test('a relative with a code is told how to begin her own story, and can', async () => {
  const relative = await newRelative();
  const code = await newCode('author', 'gift');
  const refusal = await new Visitor().refused(
    'POST',
    '/api/register',
    newAccount(code, { email: relative.account.email }),
  );
  expect(refusal.message).toContain('enter your code');
  expect(await relative.refused('POST', '/api/user/upgrade', {})).toMatchObject({ code: 'not_an_author' });
  expect(await relative.ok('POST', '/api/user/upgrade', { code })).toMatchObject({
    id: relative.id,
    subscriptionTier: 'author',
  });
  await relative.ok('GET', '/api/user/progress');
  expect(await (await newRelative()).refused('POST', '/api/user/upgrade', { code })).toMatchObject({
    code: 'code_used',
  });
});
