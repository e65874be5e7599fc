import { expect, test } from 'vitest';
import { DAY, later, localDate } from '../../schema/calendar';
import { mailTo, newAccount, services, Visitor } from '../../test/worker/client';
import { rowsHolding } from '../../test/worker/rows';
import { deliver, newPurchase } from '../../test/worker/stripe';
import { eraseRows } from '../flows/erase';
import { deliverMail } from '../mail/outbox';
import { scheduleGift } from './certificates';
import { ordersOf } from './forget';
import { giversOf, sendDueGifts } from './gifts';

const inDays = (days) => later(new Date(), days * DAY);
const on = (days, email) => ({ email, day: localDate(inDays(days), 'UTC'), timeZone: 'UTC' });
const at = (instant) => ({ ...services, now: () => new Date(instant) });

async function runAt(instant) {
  await Promise.all([sendDueGifts(at(instant)), sendDueGifts(at(instant))]);
  await deliverMail(at(instant));
}

async function newGift() {
  const purchase = newPurchase('gift');
  await deliver(purchase.paid);
  const [{ token }] = mailTo(purchase.email);
  const path = `/api/certificate/${token}`;
  return {
    ...purchase,
    token,
    path,
    delivery: `${path}/delivery`,
    buyer: new Visitor(),
    to: `${crypto.randomUUID()}@example.com`,
  };
}

test('a gift for today goes at once with her words as text, and then cannot be changed', async () => {
  const { buyer, path, delivery, to, code, email } = await newGift();
  await buyer.ok('PUT', path, { toName: '李', fromName: "Łucja O'Brien", message: '<b>Tell</b> us\r\neverything' });
  expect(await buyer.ok('PUT', delivery, on(0, to))).toMatchObject({ status: 'waiting', delivery: { sent: true } });
  expect(mailTo(to)).toMatchObject([{ html: expect.stringContaining('&lt;b&gt;Tell&lt;/b&gt; us<br>everything') }]);
  expect(await buyer.refused('PUT', delivery, on(0, to))).toMatchObject({ code: 'already_done' });
  expect(await buyer.refused('DELETE', delivery)).toMatchObject({ code: 'already_done' });

  const { id } = await new Visitor().ok('POST', '/api/register', newAccount(code()));
  expect(await buyer.ok('GET', path)).toMatchObject({ status: 'redeemed' });
  expect(await giversOf(services, id)).toEqual([{ name: "Łucja O'Brien", email }]);
});

test.each([
  ['America/New_York', '2030-03-10', '2030-03-10T13:00Z'],
  ['Pacific/Kiritimati', '2030-03-12', '2030-03-11T19:00Z'],
  ['Asia/Kathmandu', '2030-03-14', '2030-03-14T03:15Z'],
])('in %s a gift for %s goes once, at %s', async (timeZone, day, due) => {
  const { token, to } = await newGift();
  await scheduleGift(at('2030-03-01'), token, { email: to, day, timeZone });
  await runAt(Date.parse(due) - 1);
  expect(mailTo(to)).toEqual([]);
  await runAt(due);
  expect(mailTo(to)).toHaveLength(1);
});

test.each([
  ['canceled', (gift) => gift.buyer.ok('DELETE', gift.delivery)],
  ['put off', (gift) => gift.buyer.ok('PUT', gift.delivery, on(9, gift.to))],
  ['refunded', (gift) => deliver(gift.refunded)],
  ['redeemed', (gift) => new Visitor().ok('POST', '/api/register', newAccount(gift.code()))],
])('a gift that was %s is not sent', async (_, happen) => {
  const gift = await newGift();
  await gift.buyer.ok('PUT', gift.delivery, on(2, gift.to));
  await happen(gift);
  await runAt(inDays(4));
  expect(mailTo(gift.to)).toEqual([]);
});

test('a bad link, day or message is named, and endless changes are throttled', async () => {
  const { buyer, path, delivery, to } = await newGift();
  expect(await buyer.refused('GET', '/api/certificate/unknown')).toMatchObject({ code: 'invalid_link' });
  for (const message of ['x'.repeat(401), 'x\n'.repeat(7)]) {
    expect(await buyer.refused('PUT', path, { toName: '', fromName: '', message })).toMatchObject({ field: 'message' });
  }
  for (const schedule of [on(-1, to), on(400, to), { ...on(1, to), day: '2031-02-30' }]) {
    expect(await buyer.refused('PUT', delivery, schedule)).toMatchObject({ status: 400, field: 'day' });
  }
  for (let change = 0; change < 5; change++) await buyer.ok('PUT', delivery, on(2, `other-${to}`));
  expect(await buyer.refused('PUT', delivery, on(2, `other-${to}`))).toMatchObject({ status: 429 });
});

test('erasing either party leaves the order and none of her words', async () => {
  const gift = await newGift();
  await gift.buyer.ok('PUT', gift.path, { toName: 'Wilhelmina', fromName: 'Ottoline', message: 'About Zanzibar' });
  await gift.buyer.ok('PUT', gift.delivery, on(0, gift.to));
  const mother = await new Visitor().ok('POST', '/api/register', newAccount(gift.code()));
  const own = newPurchase();
  await deliver(own.paid);
  const daughter = await new Visitor().ok('POST', '/api/register', newAccount(own.code(), { email: gift.email }));

  expect(await ordersOf(services, mother.id)).toEqual([
    { kind: 'gift', createdAt: expect.any(Date), from: 'Ottoline', to: 'Wilhelmina', message: 'About Zanzibar' },
  ]);
  expect(await ordersOf(services, daughter.id)).toMatchObject([{ kind: 'access' }]);
  await new Visitor().ok('POST', '/api/email/confirm', { token: mailTo(gift.email)[0].token });
  expect(await ordersOf(services, daughter.id)).toMatchObject([{ amount: 6900, sentTo: gift.to }, { kind: 'access' }]);

  await eraseRows(services, mother.id);
  for (const text of [mother.id, gift.to, 'Wilhelmina', 'Zanzibar']) expect(await rowsHolding(text)).toEqual([]);
  await eraseRows(services, daughter.id);
  for (const text of [daughter.id, gift.email, 'Ottoline']) expect(await rowsHolding(text)).toEqual([]);
  expect(await rowsHolding(gift.id)).toContainEqual(expect.stringMatching(/^orders /));
});
