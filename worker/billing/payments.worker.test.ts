import { env } from 'cloudflare:workers';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mailTo, newAccount, newAuthor, newCode, tell, Visitor } from '../../test/worker/client';
import { rowsHolding } from '../../test/worker/rows';
import { deliver, newPurchase, sign } from '../../test/worker/stripe';

const DEPLOYED = { LOCAL: undefined };
const stateOf = async (code) => (await (await new Visitor().send('GET', `/api/gift/${code}`)).json()).code ?? 'usable';
const tierOf = async (author) => (await author.ok('GET', '/api/auth/user')).subscriptionTier;
const countCodes = () => env.DB.prepare('select count(*) as n from codes').first('n');
const upgrade = (author, body = {}) => author.refused('POST', '/api/user/upgrade', { tier: 'author', ...body });

async function purchaseFor(author) {
  const { checkoutUrl } = await upgrade(author);
  return newPurchase('access', { client_reference_id: checkoutUrl.match(/client_reference_id=(\w+)/)[1] });
}

describe('the webhook', () => {
  test('gives one code and one email, and the same outcome, however events repeat, race or are ordered', async () => {
    const name = fc.constantFrom('paid', 'pending', 'cleared', 'refunded', 'partlyRefunded', 'disputed', 'won');
    const waves = fc.array(fc.array(name, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });
    const holds = fc.asyncProperty(fc.constantFrom('access', 'gift'), waves, async (kind, sent) => {
      const purchase = newPurchase(kind);
      const before = await countCodes();
      for (const wave of sent) await Promise.all(wave.map((one) => deliver(purchase[one])));
      const seen = new Set(sent.flat());
      const expected = seen.has('paid') || seen.has('cleared') ? 1 : 0;
      expect((await countCodes()) - before).toBe(expected);
      expect(mailTo(purchase.email)).toHaveLength(expected);
      const dead = seen.has('refunded') || (seen.has('disputed') && !seen.has('won'));
      if (expected) expect(await stateOf(purchase.code())).toBe(dead ? 'code_revoked' : 'usable');
    });
    await fc.assert(holds, { seed: 69, numRuns: 60 });
  });

  test('fulfills a fully discounted order', async () => {
    const free = newPurchase('access', {
      payment_status: 'no_payment_required',
      payment_intent: null,
      amount_total: 0,
    });
    await deliver(free.paid);
    expect(free.code()).toMatch(/^REMINIS-\w{8}$/);
  });

  test('acknowledges and ignores a failed payment and what is not ours', async () => {
    const before = await countCodes();
    const foreign = [newPurchase('mug').paid, newPurchase('access', { metadata: null }).paid];
    for (const event of [...foreign, newPurchase().bounced, { ...newPurchase().paid, type: 'invoice.paid' }]) {
      expect(await deliver(event)).toEqual({ received: true });
    }
    expect(await countCodes()).toBe(before);
  });

  test.each([
    [false, DEPLOYED, 0],
    [false, { ...DEPLOYED, STRIPE_ALLOW_TEST: 'true' }, 1],
    [true, DEPLOYED, 1],
  ])('with livemode %s and settings %j makes %i codes', async (livemode, settings, made) => {
    const before = await countCodes();
    await deliver({ ...newPurchase().paid, livemode }, settings);
    expect((await countCodes()) - before).toBe(made);
  });

  test('refuses what it cannot verify', async () => {
    const purchase = newPurchase();
    const body = JSON.stringify(purchase.paid);
    for (const headers of [{}, sign(body, 'whsec_other'), sign(`${body} `), sign(body, undefined, 1_000_000)]) {
      expect(await new Visitor().refused('POST', '/api/stripe/webhook', body, headers)).toMatchObject({
        status: 400,
        code: 'invalid_signature',
      });
    }
    const unset = Object.assign(new Visitor(), { env: { ...env, STRIPE_WEBHOOK_SECRET: '' } });
    expect(await unset.refused('POST', '/api/stripe/webhook', body, sign(body, ''))).toMatchObject({ status: 503 });
    expect(await rowsHolding(purchase.id)).toEqual([]);
  });

  test('offers both uses when only one link is set', async () => {
    const purchase = newPurchase();
    await deliver(purchase.paid, { STRIPE_LINK_SELF: 'https://pay.test/one' });
    expect(mailTo(purchase.email)[0].text).toMatch(/\/register\?.*\/certificate\?token=/s);
  });

  test('sends the operator the code of an order with no address', async () => {
    const purchase = newPurchase('access', { customer_details: { email: null } });
    await deliver(purchase.paid);
    expect(mailTo(env.SUPPORT_EMAIL)[0].text).toMatch(new RegExp(`${purchase.id}.*REMINIS-`, 's'));
  });

  test('takes away only the reversed grant, keeps her stories, and gives it back if the dispute is won', async () => {
    const purchase = newPurchase();
    await deliver(purchase.paid);
    const author = new Visitor();
    await author.ok('POST', '/api/register', newAccount(purchase.code()));
    await tell(author, 'childhood', 'We kept bees.');
    await deliver(purchase.disputed);
    expect(await tierOf(author)).toBe('storyteller');
    expect(await author.ok('GET', '/api/user/responses')).toHaveLength(1);
    await deliver(purchase.won);
    expect(await tierOf(author)).toBe('author');
    await author.ok('POST', '/api/user/upgrade', { code: await newCode('legacy') });
    await deliver(purchase.refunded);
    expect(await tierOf(author)).toBe('legacy');
  });

  test('leaves a code dead after a lost dispute', async () => {
    const purchase = newPurchase();
    for (const event of [purchase.lost, purchase.paid]) await deliver(event);
    expect(await stateOf(purchase.code())).toBe('code_revoked');
  });
});

describe('upgrading', () => {
  test('asks for payment and grants nothing until it comes', async () => {
    const author = await newAuthor('storyteller');
    expect(await upgrade(author)).toMatchObject({ status: 402, code: 'payment_required' });
    expect(await upgrade(author, { tier: 'legacy' })).toMatchObject({ status: 400, field: 'tier' });
    const purchase = await purchaseFor(author);
    expect(await tierOf(author)).toBe('storyteller');
    await deliver(purchase.paid);
    expect(await tierOf(author)).toBe('author');
    expect(mailTo(purchase.email)).toMatchObject([{ subject: 'Your Reminis Author plan is ready' }]);
    expect(await upgrade(author)).toMatchObject({ status: 409 });
    await deliver(purchase.refunded);
    expect(await tierOf(author)).toBe('storyteller');
  });

  test('paid twice at once, or with an unknown token, leaves the buyer a code', async () => {
    const author = await newAuthor('storyteller');
    const purchases = [
      await purchaseFor(author),
      await purchaseFor(author),
      newPurchase('access', { client_reference_id: author.id }),
    ];
    await Promise.all(purchases.map(({ paid }) => deliver(paid)));
    const spare = purchases.map(({ code }) => code()).filter(Boolean);
    expect(await Promise.all(spare.map(stateOf))).toEqual(['usable', 'usable']);
    expect(await tierOf(author)).toBe('author');
  });

  test('never spends a code that adds nothing, even in a race', async () => {
    const author = await newAuthor('storyteller');
    const pair = [await newCode(), await newCode('author', 'gift')];
    const replies = await Promise.all(pair.map((code) => author.send('POST', '/api/user/upgrade', { code })));
    expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 409]);
    expect((await Promise.all(pair.map(stateOf))).toSorted()).toEqual(['code_used', 'usable']);
  });

  test('leads to the Payment Link, or says that buying is not set up', async () => {
    const author = await newAuthor('storyteller');
    author.env = { ...env, ...DEPLOYED };
    expect(await upgrade(author)).toMatchObject({ status: 503, code: 'not_set_up' });
    author.env = { ...env, STRIPE_LINK_SELF: 'https://pay.test/self' };
    expect((await upgrade(author)).checkoutUrl).toMatch(/^https:\/\/pay\.test\/self\?client_reference_id=\w{40}&/);
    expect((await author.send('GET', '/api/dev/checkout')).status).toBe(404);
  });
});

test('wrong codes are throttled by address on every route, and spent ones do not count', async () => {
  const author = await newAuthor('storyteller');
  for (let tries = 0; tries < 20; tries++) {
    expect(await author.refused('GET', `/api/gift/${author.account.accessCode}`)).toMatchObject({ code: 'code_used' });
    expect((await author.refused('GET', '/api/gift/nope')).message).toContain('Invalid gift code');
  }
  const code = await newCode();
  expect(await author.refused('GET', `/api/gift/${code}`)).toMatchObject({ status: 429 });
  expect(await author.refused('POST', '/api/access-code/verify', { code })).toMatchObject({ status: 429 });
  expect(await upgrade(author, { code })).toMatchObject({ status: 429 });
  expect(await author.refused('POST', '/api/register', newAccount(code))).toMatchObject({ status: 429 });
  expect(await stateOf(code)).toBe('usable');
});

test('a practice checkout pressed twice is one order', async () => {
  const pay = () =>
    new Visitor().send('POST', '/api/dev/checkout', 'kind=gift&checkout=abc&prefilled_email=twice@example.com');
  for (const reply of await Promise.all([pay(), pay()]))
    expect(reply.headers.get('location')).toBe('/purchase?success=true');
  expect(mailTo('twice@example.com')).toMatchObject([{ subject: 'Your Reminis gift code' }]);
});
