import { expect, test } from 'vitest';
import { DAY, later, localDate } from '../../schema/calendar';
import { MOST_PREPARED } from '../../schema/prepared';
import { mailTo, newAccount, newAuthor, newRelative, services, Visitor } from '../../test/worker/client';
import { jpeg, photoForm } from '../../test/worker/photos';
import { rowsHolding } from '../../test/worker/rows';
import { deliver, newPurchase } from '../../test/worker/stripe';
import { erasePreparedFor, preparedEntries, sweepPreparations } from './keeping';

const inDays = (days) => ({ ...services, now: () => later(new Date(), days * DAY) });
const filesUnder = async (prefix) => (await services.files.list({ prefix })).objects.map(({ key }) => key);
const photo = (shade) => photoForm({ full: jpeg({ shade }) });
const asked = async (author) => {
  const conversationId = `${(await author.ok('GET', '/api/auth/user')).id}.childhood`;
  return (await author.ok('POST', '/api/memoir/next-question', { conversationId })).question;
};

/** Its `mark` is in all that the giver typed but the first question. */
async function preparedGift() {
  const purchase = newPurchase('gift');
  await deliver(purchase.paid);
  const certificate = `/api/certificate/${mailTo(purchase.email)[0].token}`;
  const [path, giver, mark] = [`${certificate}/prepared`, new Visitor(), crypto.randomUUID().slice(0, 8)];
  const her = { firstName: 'Rose', lastName: `Lind ${mark}`, email: `${crypto.randomUUID()}@example.com` };
  await giver.ok('PUT', path, { ...her, dateOfBirth: '1941-03-14', language: 'en-GB' });
  await giver.ok('POST', `${path}/people`, { name: `Ruth ${mark}`, relation: 'Sister', dead: true });
  await giver.ok('POST', `${path}/people`, { name: `Hal ${mark}` });
  for (const shade of [1, 2]) await giver.ok('POST', `${path}/photos`, ...(await photo(shade)));
  const photoId = (await giver.ok('POST', `${path}/photos`, ...(await photo(3)))).items.at(-1).id;
  await giver.ok('POST', `${path}/questions`, { question: 'Who is <b>this</b>?', photoId });
  await giver.ok('POST', `${path}/questions`, { question: `Why Tulsa ${mark}?` });
  const [row] = await rowsHolding(her.email);
  const folder = `gifts/${JSON.parse(row.replace(/^\w+ /, '')).id}/`;
  const send = async (email = her.email, days = 0) => {
    const day = localDate(inDays(days).now(), 'UTC');
    await giver.ok('PUT', `${certificate}/delivery`, { email, day, timeZone: 'UTC' });
    return mailTo(email)[0]?.text.match(/#key=(\w+)/)?.[1];
  };
  return { ...purchase, code: purchase.code(), certificate, path, giver, mark, her, folder, send };
}

async function opened(gift, key?, changes = {}) {
  const author = new Visitor();
  const { account } = await author.ok('POST', '/api/opening', { code: gift.code, key, ...gift.her, ...changes });
  return Object.assign(author, { account });
}

async function expectErased({ mark, folder }) {
  expect(await rowsHolding(mark)).toEqual([]);
  expect(await filesUnder(folder)).toEqual([]);
}

test('the key in her mail opens the gift with one request, and the rest waits for her word', async () => {
  const gift = await preparedGift();
  const key = await gift.send();
  const look = () => new Visitor().ok('POST', '/api/opening/look', { code: gift.code, key });
  expect(await look()).toMatchObject({ state: 'waiting', fromName: 'Nora Buyer', ...gift.her });
  expect(await rowsHolding(key)).toEqual([]);

  const author = await opened(gift, key);
  expect(author.account).toMatchObject({
    emailConfirmed: true,
    hasPassword: false,
    language: 'en-GB',
    dateOfBirth: null,
  });
  expect(await asked(author)).toMatchObject({ question: 'Who is <b>this</b>?', photoId: expect.any(String) });
  expect((await author.ok('GET', '/api/people-and-years')).people).toEqual([]);
  expect(await filesUnder(`authors/${author.account.id}/tray/`)).toEqual([]);

  const [{ id, preparation, giverEmail }] = await author.ok('GET', '/api/prepared');
  expect(giverEmail).toBe(gift.email);
  const [ruth, hal, kept, _dropped, question, ...more] = preparation.items;
  expect(more).toEqual([]);
  expect((await author.send('GET', `/api/prepared/${id}/photos/${kept.id}`)).status).toBe(200);
  const stranger = await newAuthor();
  expect(await stranger.refused('GET', `/api/prepared/${id}/photos/${kept.id}`)).toMatchObject({ status: 404 });
  expect(await stranger.refused('POST', `/api/prepared/${id}/review`, { keep: [] })).toMatchObject({ status: 404 });

  const keep = ['name', 'dateOfBirth', ruth.id, kept.id, question.id];
  expect(await author.ok('POST', `/api/prepared/${id}/review`, { keep })).toMatchObject([{ preparation: null }]);
  expect(await author.ok('GET', '/api/auth/user')).toMatchObject({ dateOfBirth: '1941-03-14', language: 'en-US' });
  expect((await author.ok('GET', '/api/people-and-years')).people).toMatchObject([
    { name: ruth.name, relation: 'sister', dead: true },
  ]);
  expect(await rowsHolding(hal.name)).toEqual([]);
  expect(await filesUnder(gift.folder)).toEqual([]);
  expect(await filesUnder(`authors/${author.account.id}/tray/`)).toHaveLength(2);
  await author.ok('POST', '/api/responses', { questionId: (await asked(author)).id, originalTranscript: 'My sister.' });
  expect(await asked(author)).toMatchObject({ question: question.question });
  expect(await author.refused('POST', `/api/prepared/${id}/review`, { keep: [] })).toMatchObject({
    code: 'already_done',
  });
});

test.each(['helper', 'reader', 'none'])('the giver stays as: %s', async (place) => {
  const gift = await preparedGift();
  const author = await opened(gift, await gift.send());
  const [{ id }] = await author.ok('GET', '/api/prepared');
  await author.ok('POST', `/api/prepared/${id}/review`, { keep: [] });
  expect(await author.ok('POST', `/api/prepared/${id}/giver`, { place })).toEqual([]);
  expect(await rowsHolding(id)).toEqual([]);
  const members = (await rowsHolding(gift.email)).filter((row) => row.startsWith('members '));
  expect(members).toEqual(place === 'none' ? [] : [expect.stringContaining(`"helper":${Number(place === 'helper')}`)]);
  if (place !== 'none') await gift.giver.ok('POST', `/api/invitations/${mailTo(gift.email)[0].token}`);
  expect((await gift.giver.send('GET', `/api/circles/${author.account.id}`)).ok).toBe(place !== 'none');
});

test('the code alone confirms nothing, and her first link shuts out a giver who used it', async () => {
  const gift = await preparedGift();
  await gift.send();
  const giver = await opened(gift, 'not the key');
  expect(giver.account.emailConfirmed).toBe(false);
  const [{ id }] = await giver.ok('GET', '/api/prepared');
  expect(await giver.refused('POST', `/api/prepared/${id}/giver`, { place: 'helper' })).toMatchObject({
    code: 'email_unconfirmed',
  });
  const author = new Visitor();
  await author.ok('POST', '/api/sign-in', { token: mailTo(gift.her.email)[0].token });
  expect(await author.ok('GET', '/api/prepared')).toMatchObject([{ giverEmail: gift.email }]);
  expect(await giver.refused('GET', '/api/auth/user')).toMatchObject({ status: 401 });
});

test('the key proves no other address, and the giver’s own is never offered or proved', async () => {
  const first = await preparedGift();
  const elsewhere = await opened(first, await first.send(), { email: `other-${first.her.email}` });
  expect(elsewhere.account.emailConfirmed).toBe(false);

  const gift = await preparedGift();
  expect(await gift.giver.refused('PUT', gift.path, { email: gift.email })).toMatchObject({ field: 'email' });
  await gift.giver.ok('PUT', gift.path, { firstName: 'Rose', email: ' ' });
  expect(await gift.send(gift.email)).toBeUndefined();
  expect(await new Visitor().ok('POST', '/api/opening/look', { code: gift.code })).toMatchObject({ email: null });
});

test('of two tabs one opens it, and a spent key signs nobody in', async () => {
  const gift = await preparedGift();
  const body = { code: gift.code, key: await gift.send(), ...gift.her };
  const tabs = [new Visitor(), new Visitor()];
  const replies = await Promise.all(tabs.map((tab) => tab.send('POST', '/api/opening', body)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
  const [winner, loser] = replies[0].ok ? tabs : tabs.reverse();
  expect(loser.cookie).toBe('');
  expect(await winner.ok('POST', '/api/opening/look', body)).toEqual({ state: 'yours' });
  expect(await loser.ok('POST', '/api/opening/look', body)).toEqual({ state: 'opened', email: gift.her.email });
  expect(await loser.ok('POST', '/api/opening/look', { code: gift.code })).toEqual({ state: 'opened', email: null });
});

test.each([
  ['a relative', newRelative],
  ['on a free trial', () => newAuthor('storyteller')],
])('if she is already %s, a fresh link to her mailbox leads back to the gift', async (_, make) => {
  const [gift, { account }] = [await preparedGift(), await make()];
  const author = await opened(gift, await gift.send(account.email), { email: account.email });
  expect([author.account, author.cookie]).toEqual([null, '']);
  const { next } = await author.ok('POST', '/api/sign-in', { token: mailTo(account.email)[0].token });
  expect(next).toBe(`/open?gift_code=${gift.code}`);
  for (const _press of [1, 2]) {
    expect((await author.ok('POST', '/api/opening/mine', { code: gift.code })).account).toMatchObject({
      subscriptionTier: 'author',
      firstName: account.firstName,
      language: 'en-US',
    });
  }
  expect(await asked(author)).toMatchObject({ question: 'Who is <b>this</b>?' });
});

test('a new code keeps the preparation and kills the key, and /register brings all of it to her', async () => {
  const gift = await preparedGift();
  const key = await gift.send();
  const { code } = await gift.giver.ok('POST', `${gift.certificate}/reissue`);
  await sweepPreparations(services);
  expect(await new Visitor().refused('POST', '/api/opening', { code: gift.code, key, ...gift.her })).toMatchObject({
    code: 'code_revoked',
  });
  const author = new Visitor();
  await author.ok('POST', '/api/register', newAccount(code));
  expect(await new Visitor().ok('POST', '/api/opening/look', { code, key })).toEqual({ state: 'opened', email: null });
  const [{ id, preparation }] = await author.ok('GET', '/api/prepared');
  expect(preparation.items).toHaveLength(7);
  await author.ok('POST', `/api/prepared/${id}/review`, { keep: preparation.items.map((item) => item.id) });
  expect(await author.ok('GET', '/api/auth/user')).toMatchObject({ firstName: 'Ada', dateOfBirth: null });
  expect(await asked(author)).toMatchObject({ question: 'Who is <b>this</b>?', photoId: expect.any(String) });
});

test('once it is opened, the giver can neither read nor change it', async () => {
  const gift = await preparedGift();
  const { items } = await gift.giver.ok('GET', gift.path);
  await opened(gift);
  for (const [method, path, ...body] of [
    ['GET', ''],
    ['PUT', '', { firstName: 'Other' }],
    ['POST', '/people', { name: 'Other' }],
    ['POST', '/questions', { question: 'Other?' }],
    ['POST', '/photos', ...(await photo(9))],
    ['GET', `/photos/${items[2].id}`],
    ['DELETE', `/items/${items[0].id}`],
  ]) {
    expect(await gift.giver.refused(method, gift.path + path, ...body)).toMatchObject({ code: 'code_used' });
  }
});

test('bad input and each limit are named, and a repeat adds nothing', async () => {
  const { giver, path, folder } = await preparedGift();
  expect(await giver.refused('PUT', path, { dateOfBirth: '1941-02-30' })).toMatchObject({ field: 'dateOfBirth' });
  expect(await giver.refused('PUT', path, { email: 'rose' })).toMatchObject({ field: 'email' });
  expect(await giver.refused('POST', `${path}/questions`, { question: 'Who?', photoId: 'x' })).toMatchObject({
    field: 'photoId',
  });
  const notAPhoto = await photoForm({ full: new Uint8Array(9) });
  expect(await giver.refused('POST', `${path}/photos`, ...notAPhoto)).toMatchObject({ status: 400 });
  const { items } = await giver.ok('POST', `${path}/photos`, ...(await photo(1)));
  expect(items).toHaveLength(7);
  expect((await giver.refused('DELETE', `${path}/items/${items[4].id}`)).message).toMatch(/asks about this photo/);
  await giver.ok('DELETE', `${path}/items/${items[2].id}`);
  expect(await filesUnder(folder)).toHaveLength(4);

  for (const [kind, list, body] of [
    ['person', 'people', (n) => [{ name: `Cousin ${n}` }]],
    ['question', 'questions', (n) => [{ question: `Question ${n}?` }]],
    ['photo', 'photos', (n) => photo(10 + n)],
  ]) {
    const most = MOST_PREPARED[kind];
    for (let n = 2; n < most; n++) await giver.ok('POST', `${path}/${list}`, ...(await body(n)));
    expect(await giver.refused('POST', `${path}/${list}`, ...(await body(most)))).toMatchObject({
      status: 413,
      message: expect.stringContaining(`${most} ${list}`),
    });
  }
  expect(await filesUnder(folder)).toHaveLength(2 * MOST_PREPARED.photo);
});

test('while it waits it is in her export, and it goes with her account', async () => {
  const gift = await preparedGift();
  const { account } = await opened(gift, undefined, { lastName: 'Lind' });
  const entries = await Array.fromAsync(preparedEntries(services, account.id));
  expect(entries.filter(({ name }) => name.endsWith('.jpg'))).toHaveLength(2);
  expect(await new Response(entries.at(-1).input).text()).toContain(`Ruth ${gift.mark}`);
  await sweepPreparations(inDays(800));
  expect(await filesUnder(gift.folder)).toHaveLength(4);
  await erasePreparedFor(services, account.id);
  await expectErased(gift);
});

test('a refund erases it', async () => {
  const gift = await preparedGift();
  await deliver(gift.refunded);
  expect(await new Visitor().refused('POST', '/api/opening/look', { code: gift.code })).toMatchObject({
    code: 'code_revoked',
  });
  await sweepPreparations(services);
  await expectErased(gift);
});

test('a year unopened erases it, unless its mail is still to go, and the gift stays good', async () => {
  const [gift, scheduled] = [await preparedGift(), await preparedGift()];
  await scheduled.send(scheduled.her.email, 360);
  await sweepPreparations(inDays(364));
  expect(await filesUnder(gift.folder)).toHaveLength(6);
  await sweepPreparations(inDays(366));
  await expectErased(gift);
  expect(await filesUnder(scheduled.folder)).toHaveLength(6);
  expect(await new Visitor().ok('POST', '/api/opening/look', { code: gift.code })).toMatchObject({
    state: 'waiting',
    firstName: '',
  });
});
