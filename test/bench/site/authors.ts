// Authors who use a running site as the app does, and remember what it has acknowledged.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../../../cli/client.ts';
import { ANSWERS_PER_STAGE, STAGE_IDS } from '../../../schema/stages.ts';
import { lifeAsBook } from '../../lives.ts';
import { ADMIN_TOKEN } from '../../server.ts';

export const WHOLE_LIFE = STAGE_IDS.length * ANSWERS_PER_STAGE;
const REQUEST_MS = 60_000;
const BOOK_MS = 180_000;

const paragraphs = lifeAsBook('garland').chapters.flatMap(({ stories }) =>
  stories.flatMap((story) => story.paragraphs.map(({ text }) => text)),
);
const cut = (turn) => Math.floor((turn * paragraphs.length) / WHOLE_LIFE);
export const passageAt = (turn) => paragraphs.slice(cut(turn), cut(turn + 1)).join('\n\n');
const wordsOf = (text) => text.trim().split(/\s+/).join(' ');

export class Author {
  /** The text of each acknowledged answer, by question. */
  acknowledged = new Map();
  /** A save that was sent and has had no reply. */
  unanswered = null;
  /** Set this to hear each request's name and milliseconds. */
  onTimed = () => {};
  turn = 0;

  constructor(server, id, cookie) {
    Object.assign(this, { address: server.address, id, cookie });
  }

  /** Throws on any reply but a 2xx. */
  async call(method, path, body, name) {
    const start = performance.now();
    const reply = await fetch(`${this.address}/api${path}`, {
      method,
      headers: { cookie: this.cookie, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_MS),
    });
    const text = await reply.text();
    if (!reply.ok)
      throw Object.assign(new Error(`${method} ${path}: ${reply.status} ${text}`), { status: reply.status });
    if (name) this.onTimed(name, performance.now() - start);
    return JSON.parse(text);
  }

  async save(write) {
    this.unanswered = write;
    await this.call('POST', '/memoir/respond', write, 'save');
    this.acknowledged.set(write.questionId, write.responseText);
    this.unanswered = null;
    this.turn += 1;
  }

  /** One question and its answer: by default, the next passage. `briefly` leaves out the draft and the progress. */
  async answer({ briefly = false, passage = this.turn } = {}) {
    const conversationId = `${this.id}.${STAGE_IDS[Math.floor(this.turn / ANSWERS_PER_STAGE)]}`;
    const { question } = await this.call('POST', '/memoir/next-question', { conversationId }, 'next question');
    const responseText = passageAt(passage);
    if (!briefly) {
      const draft = await this.call('POST', '/responses/draft', { questionId: question.id });
      const half = { originalTranscript: responseText.slice(0, responseText.length / 2), writeId: randomUUID() };
      await this.call('PATCH', `/responses/${draft.id}/autosave`, half, 'autosave');
    }
    await this.save({ conversationId, questionId: question.id, responseText, writeId: randomUUID() });
    if (!briefly) await this.call('GET', '/user/progress', undefined, 'progress');
  }

  async answerUntil(turn, options = { briefly: true }) {
    while (this.turn < turn) await this.answer(options);
  }

  async finishedBook() {
    for (const end = Date.now() + BOOK_MS; Date.now() < end; await sleep(250)) {
      const book = await this.call('GET', '/autobiography');
      if (book.status === 'ready') return book;
      if (book.status !== 'writing') throw new Error(`The book's status is "${book.status}".`);
    }
    throw new Error(`The book was not ready in ${BOOK_MS / 1000} seconds.`);
  }

  /** Holds the site to what it acknowledged. A save without a reply may be there or not. */
  async audit() {
    const stored = await this.call('GET', '/user/responses');
    const texts = new Map(stored.map((answer) => [answer.questionId, wordsOf(answer.originalTranscript)]));
    const lost = [...this.acknowledged].filter(([id, text]) => texts.get(id) !== wordsOf(text)).length;
    const expected = [...texts.keys()].filter((id) => this.acknowledged.has(id) || id === this.unanswered?.questionId);
    const stages = await this.call('GET', '/user/progress');
    const counted = stages.reduce((sum, stage) => sum + stage.progress.completedQuestions, 0);
    return { lost, doubled: stored.length - expected.length + Math.abs(counted - stored.length) };
  }
}

export async function register(server, settings, password) {
  const [accessCode] = await new Client(server.address, ADMIN_TOKEN).issueCodes();
  const details = {
    firstName: 'Hamlin',
    lastName: 'Garland',
    email: `${randomUUID()}@example.com`,
    accessCode,
    password,
  };
  // Each is a client of her own to the throttles, as she would be behind Cloudflare.
  const reply = await new Client(server.address).send('POST', '/api/register', JSON.stringify(details), {
    'cf-connecting-ip': `client-${randomUUID()}`,
  });
  if (!reply.ok) throw new Error(`Registering failed: ${await reply.text()}`);
  const cookie = reply.headers.getSetCookie().find((line) => line.startsWith('reminis_session='));
  const author = new Author(server, (await reply.json()).id, cookie.split(';')[0]);
  if (settings) await author.call('PATCH', '/user/settings', settings);
  return author;
}

export async function registerMany(server, count, settings) {
  const authors = [];
  while (authors.length < count) authors.push(await register(server, settings));
  return authors;
}

export async function auditAll(authors) {
  const audits = await Promise.all(authors.map((author) => author.audit()));
  const total = (key) => audits.reduce((sum, audit) => sum + audit[key], 0);
  return { lost: total('lost'), doubled: total('doubled') };
}
