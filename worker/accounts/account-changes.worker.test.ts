import { env } from 'cloudflare:workers';
import { describe, expect, test } from 'vitest';
import { anotherDevice, mailTo, newAuthor, Visitor } from '../../test/worker/client';
import { confirmedAuthor } from '../../test/worker/family';
import { rowsHolding } from '../../test/worker/rows';

const newPassword = 'a brand new password';
const isSignedIn = async (visitor) => (await visitor.send('GET', '/api/auth/user')).ok;

async function resetToken(email) {
  await new Visitor().ok('POST', '/api/password/forgot', { email });
  return mailTo(email)[0].token;
}

describe('a forgotten password', () => {
  test('gets the same reply whether or not the account exists', async () => {
    const { account } = await newAuthor();
    const ask = (email) => new Visitor().ok('POST', '/api/password/forgot', { email });
    expect(await ask('nobody@example.com')).toEqual(await ask(account.email));
    expect(mailTo('nobody@example.com')).toEqual([]);
  });

  test('is reset once, by a token that is stored nowhere, and every device is signed out', async () => {
    const author = await newAuthor();
    const { email } = author.account;
    const [earlier, token] = [await resetToken(email), await resetToken(email)];
    expect(await rowsHolding(token)).toEqual([]);
    const reset = (body) => new Visitor().send('POST', '/api/password/reset', { token, newPassword, ...body });

    expect(await (await reset({ newPassword: 'short' })).json()).toMatchObject({ field: 'newPassword' });
    expect((await Promise.all([reset(), reset()])).map((reply) => reply.status).toSorted()).toEqual([200, 400]);
    expect(await (await reset({ token: earlier })).json()).toMatchObject({ code: 'invalid_link' });
    expect(await isSignedIn(author)).toBe(false);
    await new Visitor().refused('POST', '/api/login', author.account);
    await new Visitor().ok('POST', '/api/login', { email, password: newPassword });
  });

  test('cannot be reset by an expired link, or by a link made for something else', async () => {
    const { account, id } = await newAuthor();
    const confirmation = mailTo(account.email)[0].token;
    const expired = await resetToken(account.email);
    await env.DB.prepare("update links set expires_at = 1 where person_id = ? and purpose = 'reset'").bind(id).run();
    for (const token of [confirmation, expired]) {
      expect(await new Visitor().refused('POST', '/api/password/reset', { token, newPassword })).toMatchObject({
        code: 'invalid_link',
      });
    }
  });

  test('cannot be used to flood her, and the links already sent still work', async () => {
    const { account } = await newAuthor();
    for (let sent = 0; sent < 5; sent++) await resetToken(account.email);
    expect(await new Visitor().refused('POST', '/api/password/forgot', account)).toMatchObject({ status: 429 });
    await new Visitor().ok('POST', '/api/password/reset', { token: mailTo(account.email)[4].token, newPassword });
  });
});

test('changing her password needs the old one, and signs out only her other devices', async () => {
  const author = await newAuthor();
  const phone = await anotherDevice(author);
  const wrong = await author.refused('POST', '/api/user/change-password', { currentPassword: 'a guess', newPassword });
  expect(wrong).toMatchObject({ status: 400, code: 'wrong_password', field: 'currentPassword' });
  await author.ok('POST', '/api/user/change-password', { currentPassword: author.account.password, newPassword });
  expect([await isSignedIn(author), await isSignedIn(phone)]).toEqual([true, false]);
  expect(mailTo(author.account.email)[0].subject).toBe('Your Reminis password was changed');
});

describe('her email address', () => {
  test('is confirmed by the link sent at registration, or by a later one', async () => {
    const author = await newAuthor();
    expect(await author.ok('GET', '/api/auth/user')).toMatchObject({ emailConfirmed: false });
    await author.ok('POST', '/api/user/resend-confirmation');
    expect(mailTo(author.account.email)).toHaveLength(2);
    await new Visitor().ok('POST', '/api/email/confirm', { token: mailTo(author.account.email)[0].token });
    expect(await author.ok('GET', '/api/auth/user')).toMatchObject({ emailConfirmed: true });
  });

  test('changes only once the new one is confirmed, and the old one is told', async () => {
    const author = await confirmedAuthor();
    const phone = await anotherDevice(author);
    const { email: old, password } = author.account;
    await author.refused('POST', '/api/user/change-email', { email: 'thief@example.com', password: 'a guess' });
    await author.ok('POST', '/api/user/change-email', { email: 'mistyped@example.com', password });
    await author.ok('POST', '/api/user/change-email', { email: ' Meant@Example.com', password });
    expect(await author.ok('GET', '/api/auth/user')).toMatchObject({ email: old });

    await new Visitor().refused('POST', '/api/email/confirm', { token: mailTo('mistyped@example.com')[0].token });
    await author.ok('POST', '/api/email/confirm', { token: mailTo('meant@example.com')[0].token });
    expect(await author.ok('GET', '/api/auth/user')).toMatchObject({
      email: 'meant@example.com',
      emailConfirmed: true,
    });
    expect(await isSignedIn(phone)).toBe(false);
    expect(mailTo(old)[0].text).toContain('now uses meant@example.com');
  });
});

describe('settings', () => {
  test('are saved, what is left out stays, and stages follow her birth date and not the client', async () => {
    const author = await newAuthor();
    const dateOfBirth = `${new Date().getFullYear() - 30}-01-01`;
    const chosen = {
      firstName: '李',
      phoneNumber: '+44 20 7946 0000',
      notificationTime: '18:00',
      writingStyle: 'third-person',
      dateOfBirth,
    };
    await author.ok('PATCH', '/api/user/settings', {
      ...chosen,
      disabledStages: ['childhood'],
      isPremium: true,
      subscriptionTier: 'legacy',
    });
    await author.ok('PATCH', '/api/user/update', { autobiographyTone: 'raw_authentic' });
    expect(await author.ok('GET', '/api/user/current')).toMatchObject({
      ...chosen,
      lastName: 'Example',
      autobiographyTone: 'raw_authentic',
      disabledStages: ['middle-years', 'later-years'],
      isPremium: false,
      subscriptionTier: 'author',
    });
    expect(await author.ok('PATCH', '/api/user/settings', { dateOfBirth: '' })).toMatchObject({
      dateOfBirth: null,
      disabledStages: [],
    });
  });

  test('with a birth date that cannot be are refused, saying why', async () => {
    const author = await newAuthor();
    const faults = {
      '1941-02-29': 'does not exist',
      '1941-13-01': 'does not exist',
      '2999-01-01': 'in the future',
      '0041-05-05': 'too long ago',
      '5/5/41': 'YYYY-MM-DD',
    };
    for (const [dateOfBirth, why] of Object.entries(faults)) {
      const refusal = await author.refused('PATCH', '/api/user/settings', { dateOfBirth });
      expect(refusal).toMatchObject({ status: 400, field: 'dateOfBirth', message: expect.stringContaining(why) });
    }
    await author.ok('PATCH', '/api/user/settings', { dateOfBirth: '1940-02-29' });
  });
});
