// What a person owns is tied to her, and not to an address.
import { expect, test } from 'vitest';
import { DAY, later, localDate } from '../../schema/calendar';
import {
  anotherDevice,
  mailTo,
  newAccount,
  newAuthor,
  newCode,
  services,
  signInToken,
  Visitor,
} from '../../test/worker/client';
import { confirmedAuthor } from '../../test/worker/family';
import { Operator } from '../../test/worker/operator';
import { rowsHolding } from '../../test/worker/rows';
import { deliver, newPurchase } from '../../test/worker/stripe';
import { unzipped } from '../../test/worker/zip';
import { sendDueGifts } from '../billing/gifts';
import { deliverMail } from '../mail/outbox';

const PASSWORD = { password: 'correct horse' };
const newEmail = () => `${crypto.randomUUID()}@example.com`;
const exportOf = async (who) =>
  JSON.stringify(await unzipped(await (await who.send('POST', '/api/user/export', PASSWORD)).bytes()));

async function writeToSupport(email) {
  const message = `Help ${crypto.randomUUID()}`;
  await new Visitor().ok('POST', '/api/support/ticket', {
    name: 'Nora',
    email,
    phone: '555',
    subject: 'I need help',
    message,
  });
  return message;
}

async function newGift(days) {
  const purchase = newPurchase('gift');
  await deliver(purchase.paid);
  const [path, to, message] = [
    `/api/certificate/${mailTo(purchase.email)[0].token}`,
    newEmail(),
    `Dear ${crypto.randomUUID()}`,
  ];
  const buyer = new Visitor();
  await buyer.ok('PUT', path, { toName: 'Edna', fromName: 'Nora', message });
  const day = localDate(later(new Date(), days * DAY), 'UTC');
  if (days !== undefined) await buyer.ok('PUT', `${path}/delivery`, { email: to, day, timeZone: 'UTC' });
  return { ...purchase, code: purchase.code(), path, to, message, buyer };
}

async function move(author, email) {
  await author.ok('POST', '/api/user/change-email', { email, ...PASSWORD });
  await author.ok('POST', '/api/email/confirm', { token: mailTo(email)[0].token });
}

test('an address that was never confirmed claims nothing, for export or for erasure', async () => {
  const gift = await newGift(3);
  const ticket = await writeToSupport(gift.email);
  for (const email of [gift.email, gift.to]) {
    const squatter = await newAuthor('author', { email });
    expect(await exportOf(squatter)).not.toMatch(new RegExp(`${ticket}|${gift.message}`));
    await squatter.ok('POST', '/api/user/delete', PASSWORD);
  }
  expect(await gift.buyer.ok('GET', gift.path)).toMatchObject({ message: gift.message, delivery: { email: gift.to } });
  expect(await rowsHolding(ticket)).not.toEqual([]);
});

test('what she sent under an earlier address stays hers, and never its next holder’s', async () => {
  const gift = await newGift(0);
  const ticket = await writeToSupport(gift.email);
  const author = await confirmedAuthor('author', { email: gift.email });
  await move(author, newEmail());
  const successor = await confirmedAuthor('author', { email: gift.email });
  const theirs = await writeToSupport(gift.email);

  const [hers, next] = [await exportOf(author), await exportOf(successor)];
  expect([ticket, gift.message, theirs].map((text) => [hers.includes(text), next.includes(text)])).toEqual([
    [true, false],
    [true, false],
    [false, true],
  ]);
  await author.ok('POST', '/api/user/delete', PASSWORD);
  expect([await rowsHolding(ticket), await rowsHolding(gift.message)]).toEqual([[], []]);
  expect(await rowsHolding(theirs)).not.toEqual([]);
});

test('a scheduled gift outlives its buyer’s account, and its words go once it is sent', async () => {
  const gift = await newGift(3);
  const buyer = await confirmedAuthor('author', { email: gift.email });
  expect(await buyer.ok('GET', '/api/user/standing')).toMatchObject({ scheduledGifts: 1 });
  await buyer.ok('POST', '/api/user/delete', PASSWORD);
  const thatDay = { ...services, now: () => later(new Date(), 4 * DAY) };
  await sendDueGifts(thatDay);
  await deliverMail(thatDay);
  expect(mailTo(gift.to)[0].text).toContain(gift.message);
  expect(await rowsHolding(gift.message)).toEqual([]);
});

test('a gift sent astray gets a new code, and the old one stops', async () => {
  const { buyer, path, code, refunded } = await newGift(0);
  const reissued = await buyer.ok('POST', `${path}/reissue`);
  expect(await buyer.ok('POST', `${path}/reissue`)).toEqual({ ...reissued, delivery: null, status: 'waiting' });
  expect(await buyer.refused('POST', '/api/access-code/verify', { code })).toMatchObject({ code: 'code_revoked' });
  const email = newEmail();
  await buyer.ok('PUT', `${path}/delivery`, { email, day: localDate(new Date(), 'UTC'), timeZone: 'UTC' });
  expect(mailTo(email)[0].text).toContain(reissued.code);
  await deliver(refunded);
  expect(await buyer.ok('GET', path)).toMatchObject({ status: 'void' });
});

test('the console sends a gift again as a gift, and says who used it', async () => {
  const gift = await newGift(0);
  const [operator, other] = [new Operator(), newEmail()];
  const resend = (body) => operator.ok('POST', '/api/admin/codes/-/resend', body, { 'reminis-token': gift.code });
  await resend({ email: gift.email });
  for (const path of [gift.path, `/api/certificate/${mailTo(gift.email)[0].token}`]) await gift.buyer.ok('GET', path);
  await resend({ email: other, toRecipient: true });
  expect(mailTo(other)[0].text).toContain(gift.message);
  await new Visitor().ok('POST', '/api/register', newAccount(gift.code, { email: other }));
  expect(await operator.ok('GET', `/api/admin/orders?q=${other}`)).toMatchObject([
    { id: gift.id, usedBy: `Ada Example, ${other}` },
  ]);
});

test('an inquiry leaves her plan alone until it becomes a dispute', async () => {
  const purchase = newPurchase();
  await deliver(purchase.paid);
  const author = new Visitor();
  await author.ok('POST', '/api/register', newAccount(purchase.code()));
  for (const [event, subscriptionTier] of [
    [purchase.inquired, 'author'],
    [purchase.escalated, 'storyteller'],
  ]) {
    await deliver(event);
    expect(await author.ok('GET', '/api/auth/user')).toMatchObject({ subscriptionTier });
  }
});

test('the session that registered corrects a mistyped address, and the old one gets nothing more', async () => {
  const [author, typed, email] = [new Visitor(), newEmail(), newEmail()];
  const { id } = await author.ok(
    'POST',
    '/api/register',
    newAccount(await newCode(), { email: typed, password: undefined }),
  );
  await services.db.run(`update people set created_at = created_at - 3600000 where id = '${id}'`);
  await services.db.run(`update sessions set created_at = created_at - 3600000 where person_id = '${id}'`);
  const elsewhere = await anotherDevice({ id });
  expect(await elsewhere.refused('POST', '/api/user/correct-email', { email })).toMatchObject({ code: 'proof_needed' });

  expect(await author.ok('POST', '/api/user/correct-email', { email })).toMatchObject({ email, emailConfirmed: false });
  const [welcome, ...more] = mailTo(typed);
  expect(more).toEqual([]);
  expect(await new Visitor().refused('POST', '/api/email/confirm', { token: welcome.token })).toMatchObject({
    code: 'invalid_link',
  });
  await author.ok('POST', '/api/email/confirm', { token: mailTo(email)[0].token });
  expect(await author.refused('POST', '/api/user/correct-email', { email: typed })).toMatchObject({
    code: 'already_done',
  });
});

test('a first link in another browser says what it will do, and does nothing if the account is hers', async () => {
  const author = await newAuthor();
  const [token, browser] = [await signInToken(author), new Visitor()];
  expect(token).toMatch(/^[0-9a-f]{40}$/);
  expect(await browser.ok('GET', '/api/sign-in/-', undefined, { 'reminis-token': token })).toMatchObject({
    firstProof: true,
  });
  expect(await author.ok('GET', `/api/sign-in/${token}`)).not.toHaveProperty('firstProof');
  await browser.ok('POST', '/api/sign-in', { token, mine: true });
  expect(await author.ok('GET', '/api/auth/user')).toMatchObject({ hasPassword: true, emailConfirmed: true });
});

test('asking for a new address spares her other links, and a new password says that it cancels it', async () => {
  const [author, email] = [await confirmedAuthor(), newEmail()];
  const token = await signInToken(author);
  await author.ok('POST', '/api/user/change-email', { email, ...PASSWORD });
  expect(await new Visitor().ok('GET', `/api/sign-in/${token}`)).toMatchObject({ state: 'good' });
  expect(await author.ok('GET', '/api/user/standing')).toMatchObject({ pendingEmail: email });
  const change = { currentPassword: PASSWORD.password, newPassword: 'another horse' };
  expect((await author.ok('POST', '/api/user/change-password', change)).message).toContain(`${email} is canceled`);
});

test('the address of her export opens only in her own session', async () => {
  const [author, other] = [await newAuthor(), await newAuthor()];
  const { url } = await author.ok('POST', '/api/user/export/link', PASSWORD);
  expect(await other.refused('GET', url)).toMatchObject({ code: 'proof_needed' });
  expect(await unzipped(await (await author.send('GET', url)).bytes())).toHaveProperty(['data/account.json']);
});
