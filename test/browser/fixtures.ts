import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { STAGE_IDS } from '../../schema/stages';
import { ADMIN_TOKEN, startServer } from '../server';
import { Site } from '../site';
import { setPace, slowMo } from './pace';

export { expect };

export const PASSWORD = 'plum jam in august';

const PROBE = '/is-it-intercepting';

export const test = base.extend({
  launchOptions: [({ launchOptions }, use) => use({ ...launchOptions, slowMo }), { scope: 'worker' }],
  context: async ({ context }, use) => {
    await setPace(context);
    await use(context);
  },
  /** An open page takes up a new route a moment after `page.route` resolves, and a quick request can slip past it. */
  page: async ({ page }, use) => {
    const route = page.route.bind(page);
    page.route = async (...given) => {
      await route(...given);
      if (page.url() === 'about:blank') return;
      await route(`**${PROBE}`, (probe) => probe.fulfill({ body: 'yes' }));
      await expect.poll(() => page.evaluate(async (path) => (await fetch(path)).text(), PROBE)).toBe('yes');
      await page.unroute(`**${PROBE}`);
    };
    await use(page);
  },
  /** Each test is a client of its own to the throttles, as it would be behind Cloudflare. */
  extraHTTPHeaders: async ({ baseURL: _ }, use) => use({ 'cf-connecting-ip': `client-${randomUUID()}` }),
  /** Console errors fail a test. One that makes a request fail on purpose names it: `expectFailure(/respond/)`. */
  expectFailure: [
    async ({ context }, use) => {
      const expected = [/401.*\/api\/auth\/user$/];
      const errors = [];
      context.on('weberror', (error) => errors.push(error.error().stack));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });
      await use((pattern) => expected.push(pattern));
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** For tests that put rows in the database, or need the cron to run: each has a server of its own. */
export const testAlone = test.extend({
  site: async ({ browserName: _ }, use, { outputDir }) => {
    const site = await new Site(join(outputDir, 'state')).start();
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.address),
});

/** For a `baseURL` fixture: a server of its own that calls this stand-in for OpenAI. Both stop with the test. */
export async function serveWith(openAi, use) {
  const server = await startServer({
    AI_PROVIDER: 'openai',
    OPENAI_BASE_URL: openAi.url,
    OPENAI_API_KEY: openAi.apiKey,
  });
  await use(server.address);
  await server.stop();
  await openAi.stop();
}

/** Runs some SQL between a stop and a start. The cron runs as the site starts. */
export async function restartWith(site, statements) {
  await site.stop();
  const db = site.open('d1');
  db.exec(statements);
  db.close();
  await site.start();
}

export async function call(page, method, path, data, headers) {
  const reply = await page.request.fetch(`/api${path}`, { method, data, headers });
  expect(reply.ok(), `${method} ${path}: ${await reply.text()}`).toBe(true);
  return reply.json();
}

export async function issueCode(page, plan = 'author', kind = 'access') {
  const { codes } = await call(
    page,
    'POST',
    '/admin/codes',
    { plan, kind },
    { authorization: `Bearer ${ADMIN_TOKEN}` },
  );
  return codes[0];
}

export const newEmail = () => `${randomUUID()}@example.com`;

/** Registers a new author through the API, which signs this page's browser in. */
export async function signUp(page, plan = 'author') {
  const details = { firstName: 'Margaret', lastName: 'Okafor', email: newEmail(), password: PASSWORD };
  return call(page, 'POST', '/register', { ...details, accessCode: await issueCode(page, plan) });
}

export async function logIn(page, email) {
  await page.getByLabel('Email Address').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Log In' }).click();
}

/** Leaves the page first: one that is still loading would go on asking, and be refused. */
export async function forgetSignIn(page) {
  await page.goto('about:blank');
  await page.context().clearCookies();
}

/** Answers through the API until each stage has `count` answers. */
export async function fillStages(page, count, stageIds = STAGE_IDS) {
  const progress = await call(page, 'GET', '/user/progress');
  const fill = async (stageId) => {
    const told = progress.find((stage) => stage.id === stageId).progress.completedQuestions;
    const open = (await call(page, 'GET', `/life-stages/${stageId}/questions`)).filter((one) => !one.answered);
    for (const { id, order } of open.slice(0, count - told)) {
      const originalTranscript = `We lived at number ${order} on the harbor road in those days. My aunt kept hens behind the house, and every morning I carried the eggs down to the shop in my hat.`;
      await call(page, 'POST', '/responses', { questionId: id, originalTranscript });
    }
  };
  await Promise.all(stageIds.map(fill));
}

export async function savedTexts(page) {
  return (await call(page, 'GET', '/user/responses')).map((answer) => answer.originalTranscript);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const question = (page) => page.getByRole('heading', { level: 4 }).and(page.locator(':not(article *)'));
export const answerBox = (page) => page.getByRole('textbox', { name: 'Your answer' });
export const savedNotice = (page) => page.getByText('Response recorded successfully!');

/** Opens her question, and waits until the page has all it needs to record with no network. */
export async function openQuestion(page) {
  await page.goto('/');
  await button(page, 'Start Recording').waitFor();
  const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  await expect.poll(fetched, { timeout: 20_000 }).toContainEqual(expect.stringContaining('/assets/pipeline-'));
}

export async function typeAnswer(page, text) {
  await button(page, 'Type Instead').click();
  await answerBox(page).fill(text);
}

export async function saveAnswer(page) {
  await button(page, 'Done - Save Response').click();
  await expect(savedNotice(page)).toBeVisible();
}

/** The newest mail to an address whose subject matches, with the first link in it. */
export async function mailTo(page, address, subject = /./) {
  const find = async () =>
    (await call(page, 'GET', '/dev/mailbox')).find((one) => one.to === address && subject.test(one.subject));
  await expect.poll(find).toBeTruthy();
  const mail = await find();
  return { ...mail, link: mail.text.match(/^http\S+$/m)?.[0] };
}

/** Playwright's own `times: 1` turns interception off as it handles the request, which can let that request through. */
export function routeOnce(page, pattern, handle) {
  let used = false;
  return page.route(pattern, (route) => {
    if (used) return route.fallback();
    used = true;
    return handle(route);
  });
}

export const failOnce = (page, path) => routeOnce(page, `**/api${path}`, (route) => route.fulfill({ status: 502 }));
