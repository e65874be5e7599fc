import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { editions } from '../../schema/tables/book';
import { usage } from '../../schema/tables/platform';
import { mailTo, newAuthor, newCode, services, signInToken, tell, Visitor } from '../../test/worker/client';
import { confirmedAuthor } from '../../test/worker/family';
import { Operator } from '../../test/worker/operator';
import { ROUTES } from '../../test/worker/routes';
import { rowsHolding } from '../../test/worker/rows';
import { deliver, newPurchase } from '../../test/worker/stripe';
import { findAuthor } from '../accounts/authors';
import { latestEdition, newEdition } from '../book/editions';
import { eraseRows } from '../flows/erase';
import { deliverMail, queueMail } from '../mail/outbox';
import { LATEST_MIGRATION } from './setup';

const operator = new Operator();
const read = (path) => operator.ok('GET', `/api/admin/${path}`);
const post = (path, body?) => operator.ok('POST', `/api/admin/${path}`, body);
const refuse = (path, body?) => operator.refused('POST', `/api/admin/${path}`, body);
const change = (author, body) => operator.ok('PATCH', `/api/admin/authors/${author.id}`, body);
const lastAction = async () => (await read('actions'))[0];
const newAddress = () => `${crypto.randomUUID()}@example.com`;

function openTicket(email) {
  const ticket = { name: 'Ada', email, phone: '555', subject: 'Other', message: 'Where is my book?' };
  return new Visitor().ok('POST', '/api/support/ticket', ticket);
}

async function failMail(author, words) {
  const id = `letter-${author.id}`;
  const mail = { id, to: author.account.email, personId: author.id, kind: 'digest', subject: words, blocks: [words] };
  await queueMail(services, mail);
  const send = () => Promise.reject(Object.assign(new Error(words), { code: 'E_SENDER_NOT_VERIFIED' }));
  await deliverMail({ ...services, email: { send } });
  return id;
}

async function failBook({ id }) {
  await services.db
    .insert(editions)
    .values({ ...newEdition(services, await findAuthor(services, id)), status: 'failed' });
}

test('a reply is mailed, kept with its ticket, and puts it behind the unanswered', async () => {
  const email = newAddress();
  const older = await openTicket(newAddress());
  const { id } = await openTicket(email);
  expect(await refuse(`tickets/${id}/reply`, { message: ' ' })).toMatchObject({ field: 'message' });
  expect(await refuse('tickets/none/reply', { message: 'Hello' })).toMatchObject({ status: 404 });
  await post(`tickets/${id}/reply`, { message: 'On the Book page.' });
  expect(mailTo(email)[0].text).toContain('On the Book page.');
  expect(await read('tickets')).toMatchObject([
    { id: older.id, replies: [] },
    { id, replies: [{ message: 'On the Book page.' }] },
  ]);
  expect(await lastAction()).toMatchObject({ action: 'ticket-answered', subjectId: id });
});

test('a bought code is found by its buyer, resent and revoked, and never logged', async () => {
  const purchase = newPurchase();
  await deliver(purchase.paid);
  await post('codes', { plan: 'author', kind: 'gift', count: 2 });
  const code = purchase.code();
  expect(await read(`orders?q=${purchase.email}`)).toMatchObject([{ id: purchase.id, code, amount: 6900 }]);
  expect(await read(`codes?q=${code.toLowerCase()}`)).toMatchObject([{ code, status: 'unused' }]);
  expect(await read('codes?q=%25')).toEqual([]);
  const email = newAddress();
  await post(`codes/${code}/resend`, { email });
  expect(mailTo(email)[0].text).toContain(code);
  await post(`codes/${code}/revoke`);
  expect(await new Visitor().refused('POST', '/api/access-code/verify', { code })).toMatchObject({
    code: 'code_revoked',
  });
  expect(await refuse(`codes/${code}/resend`, { email })).toMatchObject({ code: 'code_revoked' });
  const log = (await read('actions')).slice(0, 3);
  expect(log.map(({ action }) => action)).toEqual(['code-revoked', 'code-resent', 'codes-issued']);
  for (const secret of [code.slice(-6), email]) expect(JSON.stringify(log)).not.toContain(secret);
});

test('a dispute that is won does not give back a code or plan that the operator took away', async () => {
  const [unused, used] = [newPurchase(), newPurchase()];
  const author = await newAuthor('storyteller');
  for (const purchase of [unused, used]) await deliver(purchase.paid);
  await author.ok('POST', '/api/user/upgrade', { code: used.code() });
  await post(`codes/${unused.code()}/revoke`);
  await change(author, { tier: 'storyteller' });
  for (const event of [unused.disputed, unused.won, used.disputed, used.won]) await deliver(event);
  expect(await read(`codes?q=${unused.email}`)).toMatchObject([{ status: 'revoked' }]);
  expect(await author.ok('GET', '/api/auth/user')).toMatchObject({ subscriptionTier: 'storyteller' });
});

test('a used code cannot be revoked, and an unused one can', async () => {
  const { account } = await newAuthor();
  expect(await refuse(`codes/${account.accessCode}/revoke`)).toMatchObject({ code: 'code_used' });
  expect(await post(`codes/${await newCode()}/revoke`)).toEqual({ message: 'The code is revoked.' });
});

test('an author is found by name or address, and her tier goes up and down', async () => {
  const author = await newAuthor('author', { lastName: 'Quillfeather' });
  for (const query of ['ada quillf', author.account.email]) {
    expect(await read(`authors?q=${encodeURIComponent(query)}`)).toMatchObject([{ id: author.id, tier: 'author' }]);
  }
  for (const tier of ['legacy', 'storyteller', 'author'])
    expect(await change(author, { tier })).toMatchObject({ tier });
  expect(await lastAction()).toMatchObject({ subjectId: author.id, detail: 'storyteller to author' });
  expect(await change(author, { isPremium: true })).toMatchObject({ isPremium: true, tier: 'author' });
});

test('a corrected address ends her sessions, links and unsent mail, and the old address is told', async () => {
  const author = await newAuthor();
  const token = await signInToken(author);
  const unsent = await failMail(author, 'Private words');
  const email = newAddress();
  expect(await change(author, { email })).toMatchObject({ email, emailConfirmed: false });
  expect(await author.refused('GET', '/api/family')).toMatchObject({ status: 401 });
  expect(await new Visitor().refused('POST', '/api/sign-in', { token })).toMatchObject({ code: 'invalid_link' });
  expect(await rowsHolding(unsent)).toEqual([]);
  const [notice] = mailTo(author.account.email);
  expect(notice.subject).toContain('was changed');
  expect(notice.text).not.toContain(email);
  await new Visitor().ok('POST', '/api/email/confirm', { token: mailTo(email)[0].token });
  await new Visitor().ok('POST', '/api/login', { email, password: author.account.password });
});

test('an address that is taken changes nothing', async () => {
  const [author, other] = [await newAuthor(), await newAuthor()];
  const body = { email: other.account.email, tier: 'legacy' };
  expect(await operator.refused('PATCH', `/api/admin/authors/${author.id}`, body)).toMatchObject({
    code: 'email_taken',
  });
  expect(await read(`authors?q=${author.id}`)).toMatchObject([{ tier: 'author' }]);
  await author.ok('GET', '/api/family');
});

test('failed mail is listed, and retried once', async () => {
  const author = await newAuthor();
  const id = await failMail(author, 'Late news');
  expect((await read('failures')).mail).toMatchObject([{ id, status: 'failed', lastError: 'E_SENDER_NOT_VERIFIED' }]);
  await post(`mail/${id}/retry`);
  expect(await refuse(`mail/${id}/retry`)).toMatchObject({ status: 404 });
  expect(mailTo(author.account.email).filter(({ subject }) => subject === 'Late news')).toHaveLength(1);
  expect((await read('failures')).mail).toEqual([]);
});

test('a failed book is listed, and a retry finishes it', async () => {
  const author = await newAuthor();
  await tell(author, 'childhood', 'We kept hens behind the house.');
  expect(await refuse(`books/${author.id}/retry`)).toMatchObject({ status: 409 });
  await failBook(author);
  expect((await read('failures')).books).toMatchObject([{ authorId: author.id }]);
  await post(`books/${author.id}/retry`);
  await expect.poll(async () => (await latestEdition(services, author.id)).status, { timeout: 30_000 }).toBe('ready');
  expect((await read('failures')).books).toEqual([]);
});

test('model use is summed by month and priced, and an unknown model has no price', async () => {
  const row = { authorId: (await newAuthor()).id, day: '2026-03-01', calls: 1 };
  const writing = { ...row, purpose: 'writing', model: 'gpt-6-luna', inputTokens: 1e6, outputTokens: 2e6 };
  await services.db
    .insert(usage)
    .values([
      writing,
      { ...writing, day: '2026-03-02' },
      { ...row, purpose: 'transcription', model: 'gpt-transcribe', audioSeconds: 600 },
      { ...row, purpose: 'interview', model: 'our-own' },
    ]);
  expect(await read('usage')).toMatchObject([
    { model: 'our-own', dollars: null },
    { dollars: expect.closeTo(0.045, 6) },
    { month: '2026-03', authors: 1, calls: 2, dollars: expect.closeTo(2.2, 6) },
  ]);
});

test('no list shows her words, and erasing her leaves the log but nothing of her', async () => {
  const author = await confirmedAuthor();
  const words = 'The marmalade was hidden in the piano.';
  await tell(author, 'childhood', words);
  const mail = await failMail(author, words);
  await failBook(author);
  const lists = ROUTES.filter((route) => /^GET \/api\/admin\/[\w-]+$/.test(route) && !/backup|restore/.test(route));
  expect(lists).toContain('GET /api/admin/failures');
  for (const route of lists) expect(JSON.stringify(await operator.ok(...route.split(' ')))).not.toContain('marmalade');

  await post(`mail/${mail}/retry`);
  await post(`tickets/${(await openTicket(author.account.email)).id}/reply`, { message: 'Try the attic.' });
  await change(author, { tier: 'legacy' });
  await eraseRows(services, author.id);
  for (const trace of [author.id, author.account.email, 'attic']) expect(await rowsHolding(trace)).toEqual([]);
  expect(await lastAction()).toMatchObject({ action: 'tier-changed', subjectId: null });
});

test('the set-up check names what is missing, even when the database is down', async () => {
  const faults = async (settings) => {
    const checks = await Object.assign(new Operator(), { env: { ...env, ...settings } }).ok('GET', '/api/admin/setup');
    return checks.flatMap(({ ok, advice }) => (ok ? [] : advice)).join('\n');
  };
  expect(LATEST_MIGRATION).toBe(env.MIGRATIONS.at(-1).name);
  await env.SESSIONS.put('cron', new Date().toISOString());
  expect(await faults({})).not.toMatch(/cron|D1|R2|MAIL_FROM|OPENAI_BASE_URL/);
  await env.SESSIONS.put('cron', '2020-01-01T00:00:00.000Z');
  const prepare = () => {
    throw new Error('D1 is down');
  };
  const noKey = { AI_PROVIDER: 'openai', OPENAI_API_KEY: '', OPENAI_BASE_URL: '' };
  const found = await faults({ ...noKey, MAIL_FROM: '', DB: { prepare } });
  for (const name of ['cron', 'D1', 'MAIL_FROM', 'OPENAI_BASE_URL']) expect(found).toContain(name);
});

test('a hundred wrong tokens stop the guesser, even when right at last, and not the operator', async () => {
  const guesser = new Operator();
  const guess = async (headers?) => (await guesser.send('GET', '/api/admin/actions', undefined, headers)).status;
  const wrong = await Promise.all(Array.from({ length: 100 }, () => guess({ authorization: 'Bearer wrong' })));
  expect(new Set(wrong)).toEqual(new Set([401]));
  expect(await guess({ authorization: 'Bearer wrong' })).toBe(429);
  expect(await guess()).toBe(429);
  expect(await guess({ authorization: '' })).toBe(401);
  await read('actions');
});

test('reading a print file and moving its order on are logged', async () => {
  const author = await newAuthor('legacy');
  await tell(author, 'childhood', 'We kept hens behind the house.');
  const { id: proofId } = await author.ok('GET', '/api/print/proof');
  const address = { name: 'Ada', street: '4 Harbor Road', city: 'Cork', country: 'Ireland', phone: '021 555' };
  const { id } = await author.ok('POST', '/api/print/order', { ...address, proofId });
  await (await operator.send('GET', `/api/admin/print-orders/${id}/1/interior`)).arrayBuffer();
  expect(await lastAction()).toMatchObject({ action: 'print-file-read', subjectId: id });
  await operator.ok('PATCH', `/api/admin/print-orders/${id}`, { status: 'printing', proofId });
  expect(await lastAction()).toMatchObject({ action: 'print-status-changed', detail: 'printing' });
});
