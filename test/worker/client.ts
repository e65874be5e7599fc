import { createExecutionContext, waitOnExecutionContext } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { expect } from 'vitest';
import { STAGE_IDS } from '../../schema/stages';
import { people } from '../../schema/tables/accounts';
import { hashPassword } from '../../worker/accounts/passwords';
import { startSession } from '../../worker/accounts/sessions';
import { app } from '../../worker/app';
import { findUsableCode, issueCodes } from '../../worker/billing/codes';
import { register } from '../../worker/flows/register';
import { mailbox } from '../../worker/mail/mailbox';
import { deliverMail } from '../../worker/mail/outbox';
import { openServices } from '../../worker/platform/services';

const SITE = 'https://reminis.test';
export const services = openServices(env);

function keepCookies(held, reply) {
  const pairs = [...held.split('; '), ...reply.headers.getSetCookie().map((line) => line.split(';')[0])];
  return [...new Map(pairs.filter(Boolean).map((pair) => [pair.split('=')[0], pair])).values()].join('; ');
}

/** Someone with a browser: requests go through the whole app, and cookies are kept. */
export class Visitor {
  cookie = '';
  /** Replace to change a setting or a binding for this visitor's requests. */
  env = env;
  address = `client-${crypto.randomUUID()}`;

  async send(method, path, body?, headers = {}) {
    const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const context = createExecutionContext();
    const request = new Request(SITE + path, {
      method,
      headers: { origin: SITE, cookie: this.cookie, 'cf-connecting-ip': this.address, ...headers },
      body: raw ? body : JSON.stringify(body),
    });
    const reply = await app.fetch(request, this.env, context);
    await waitOnExecutionContext(context);
    this.cookie = keepCookies(this.cookie, reply);
    return reply;
  }

  /** The body of a request that must succeed. */
  async ok(method, path, body?, headers?) {
    const reply = await this.send(method, path, body, headers);
    const text = await reply.text();
    expect(reply.ok, `${method} ${path}: ${reply.status} ${text}`).toBe(true);
    return JSON.parse(text);
  }

  /** The status and body of a request that must be refused. */
  async refused(method, path, body?, headers?) {
    const reply = await this.send(method, path, body, headers);
    expect(reply.ok, `${method} ${path} was allowed`).toBe(false);
    return { status: reply.status, ...(await reply.json()) };
  }
}

export async function newCode(plan = 'author', kind = 'access') {
  return (await issueCodes(services, plan, kind, 1))[0];
}

export function newAccount(accessCode, details = {}) {
  const email = `${crypto.randomUUID()}@example.com`;
  return { firstName: 'Ada', lastName: 'Example', email, password: 'correct horse', accessCode, ...details };
}

const hashes = {};

/** A visitor who has registered. `account` is what she typed and `id` is hers. */
export async function newAuthor(plan = 'author', details = {}) {
  const account = newAccount(await newCode(plan), details);
  const { accessCode, password, ...person } = account;
  // Hashing is slow by design, so each password is hashed once. The route has tests of its own.
  hashes[password] ??= await hashPassword(password);
  const code = await findUsableCode(services, accessCode);
  const { id } = await register(services, { ...person, passwordHash: hashes[password] }, code);
  await deliverMail(services);
  return anotherDevice({ id, account });
}

/** A signed-in person with a confirmed address, no password and no story of her own. */
export async function newRelative() {
  const account = { firstName: 'Rue', lastName: '', email: `${crypto.randomUUID()}@example.com` };
  const id = crypto.randomUUID();
  await services.db.insert(people).values({ id, ...account, emailConfirmedAt: new Date(), createdAt: new Date() });
  return anotherDevice({ id, account });
}

/** Asks for a sign-in link, and returns its token. */
export async function signInToken(person, next?) {
  await new Visitor().ok('POST', '/api/sign-in/request', { email: person.account.email, next });
  return mailTo(person.account.email)[0].token;
}

/** The same person, signed in somewhere else. */
export async function anotherDevice(person, scope = 'full') {
  const cookie = `reminis_session=${await startSession(services, person.id, scope)}`;
  return Object.assign(new Visitor(), { cookie, id: person.id, account: person.account });
}

/** Answers the next unanswered questions on a stage's fixed list, one for each text. */
export async function tell(author, stageId, ...texts) {
  const open = (await author.ok('GET', `/api/life-stages/${stageId}/questions`)).filter((one) => !one.answered);
  const saved = [];
  for (const [index, originalTranscript] of texts.entries()) {
    saved.push(await author.ok('POST', '/api/responses', { questionId: open[index].id, originalTranscript }));
  }
  return saved;
}

/** An author with enough answers for the complete autobiography. */
export async function authorWithWholeLife(plan = 'author') {
  const author = await newAuthor(plan);
  await author.ok('PATCH', '/api/user/settings', { autoChapterGen: false });
  const answers = [];
  for (const stageId of STAGE_IDS) {
    const texts = Array.from({ length: 25 }, (_, index) => `I remember story ${index + 1} of my ${stageId} very well.`);
    answers.push(...(await tell(author, stageId, ...texts)));
  }
  return Object.assign(author, { answers });
}

/** Asks for the book and waits for the Workflow to finish it. */
export async function writeBook(author) {
  let book = await author.ok('POST', '/api/autobiography/generate');
  while (book.status === 'writing') {
    await scheduler.wait(100);
    book = await author.ok('GET', '/api/autobiography');
  }
  return book;
}

/** What has been sent to an address, newest first, each with the token of its first link. */
export function mailTo(address) {
  return mailbox
    .filter(({ to }) => to === address)
    .map((mail) => ({ ...mail, token: mail.text.match(/token=(\w+)/)?.[1] }));
}
