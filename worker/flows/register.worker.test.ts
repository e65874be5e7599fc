import { env } from 'cloudflare:workers';
import { describe, expect, test } from 'vitest';
import { newAccount, newAuthor, newCode, Visitor } from '../../test/worker/client';

describe('registering', () => {
  test('signs her in on the plan of her code', async () => {
    const visitor = new Visitor();
    const code = await newCode('legacy');
    expect(await visitor.ok('POST', '/api/access-code/verify', { code })).toMatchObject({ plan: 'legacy' });
    await visitor.ok('POST', '/api/register', newAccount(code));
    expect(await visitor.ok('GET', '/api/auth/user')).toMatchObject({ firstName: 'Ada', subscriptionTier: 'legacy' });
  });

  test('twenty at once on one code give one account', async () => {
    const code = await newCode();
    const accounts = Array.from({ length: 20 }, () => newAccount(code, { lastName: 'Racer' }));
    const replies = await Promise.all(accounts.map((account) => new Visitor().send('POST', '/api/register', account)));
    const outcomes = await Promise.all(replies.map(async (reply) => (await reply.json()).code ?? 'registered'));
    expect(outcomes.toSorted()).toEqual([...Array(19).fill('code_used'), 'registered']);
    expect(await env.DB.prepare("select count(*) n from people where last_name = 'Racer'").first('n')).toBe(1);
  });

  test.each([
    [{ password: 'short' }, 'Password must be at least 8 characters', 'password'],
    [{ firstName: '  ' }, 'First name is required', 'firstName'],
    [{ lastName: undefined }, 'Last name is required', 'lastName'],
    [{ lastName: 'x'.repeat(101) }, 'Last name can be at most 100 characters', 'lastName'],
    [{ email: 'ada@example' }, 'Enter an email address like name@example.com', 'email'],
    [{ email: 7 }, 'Email address is required', 'email'],
  ])('with %j names the fault and leaves the code unspent', async (fault, message, field) => {
    const code = await newCode();
    const refusal = await new Visitor().refused('POST', '/api/register', newAccount(code, fault));
    expect(refusal).toEqual({ status: 400, code: 'invalid_input', message, field });
    await new Visitor().ok('POST', '/api/register', newAccount(code));
  });

  test('with an address that is taken leaves the code unspent', async () => {
    const { account } = await newAuthor();
    const code = await newCode();
    const again = newAccount(code, { email: account.email.toUpperCase() });
    expect(await new Visitor().refused('POST', '/api/register', again)).toMatchObject({
      status: 409,
      code: 'email_taken',
    });
    await new Visitor().ok('POST', '/api/register', newAccount(code));
  });

  test('takes names, addresses and codes as people type them', async () => {
    const code = (await newCode('author', 'gift')).toLowerCase().replaceAll('-', ' – ');
    const typed = {
      firstName: ' Łucja ',
      lastName: "O'Brien-李",
      email: ' Lucja.OBrien@Example. com ',
      timeZone: 'Nowhere',
    };
    expect(await new Visitor().ok('POST', '/api/register', newAccount(code, typed))).toMatchObject({
      firstName: 'Łucja',
      lastName: "O'Brien-李",
      email: 'lucja.obrien@example.com',
      timeZone: 'UTC',
    });
  });

  test('tells an unknown code from a used one', async () => {
    const { account } = await newAuthor();
    const verify = (code) => new Visitor().refused('POST', '/api/access-code/verify', { code });
    expect(await verify('REMINIS-00000000')).toMatchObject({ status: 400, code: 'invalid_code' });
    expect(await verify(account.accessCode)).toMatchObject({ status: 400, code: 'code_used' });
    expect(await verify('  ')).toMatchObject({ status: 400, message: 'Please enter your access code' });
  });
});
