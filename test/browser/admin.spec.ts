import { ADMIN_TOKEN } from '../server';
import { expectAccessible } from './accessible';
import { button, call, expect, newEmail, signUp, test } from './fixtures';

const record = (page, text) => page.getByRole('article').filter({ hasText: text });
const dialog = (page) => page.getByRole('dialog');

async function goTo(page, name) {
  await page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('heading', { level: 2, name })).toBeVisible();
}

async function unlock(page, token = ADMIN_TOKEN) {
  await page.getByLabel('Admin token', { exact: true }).fill(token);
  await button(page, 'Open Console').click();
}

async function openConsole(page, section) {
  await page.goto('/admin');
  await unlock(page);
  await goTo(page, section);
}

async function search(page, words) {
  await page.getByRole('searchbox').fill(words);
  await page.getByRole('searchbox').press('Enter');
  await expect(page.getByRole('article')).toHaveCount(1);
}

async function finish(page, label) {
  await button(dialog(page), label).click();
  await expect(dialog(page)).toBeHidden();
}

test('the console opens only to the token, and stays open until it is locked', async ({ page, expectFailure }) => {
  expectFailure(/40[13].*\/api\/admin\/setup$/);
  await page.goto('/admin');
  await unlock(page, 'a wrong token');
  await expect(page.getByRole('alert')).toContainText('ADMIN_TOKEN');
  await unlock(page);
  await expect(page.getByRole('article').first()).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await goTo(page, 'Setup');
  await button(page, 'Lock Console').click();
  await page.reload();
  await expect(button(page, 'Open Console')).toBeVisible();
});

test('the operator answers a ticket, and issues, sends and revokes a code', async ({ page }) => {
  const email = newEmail();
  const message = 'Where is my <b>code</b>?';
  await call(page, 'POST', '/support/ticket', { name: 'Ada', email, phone: '021 555', subject: 'Other', message });
  await openConsole(page, 'Tickets');
  await expect(record(page, email)).toContainText(message);
  await button(record(page, email), 'Reply').click();
  await page.getByLabel('Your reply').fill('A new one is on its way.');
  await finish(page, 'Send Reply');
  await expect(record(page, email)).toContainText('Answered');
  const mailbox = async () => (await call(page, 'GET', '/dev/mailbox')).filter(({ to }) => to === email);
  const mailed = async () => (await mailbox()).map(({ text }) => text).join();
  await expect.poll(mailed).toContain('A new one is on its way.');

  await goTo(page, 'Codes');
  await button(page, 'Issue New Codes').click();
  await dialog(page).getByLabel('Plan').selectOption('Legacy');
  await finish(page, 'Issue Codes');
  const code = await page.getByLabel('1 new code').inputValue();
  await search(page, code);
  await expect(record(page, code)).toContainText('Legacy');
  await button(record(page, code), 'Send by Email').click();
  await page.getByLabel('Send to').fill(email);
  await finish(page, 'Send Code');
  await expect.poll(mailed).toContain(code);
  await button(record(page, code), 'Revoke').click();
  await finish(page, 'Leave It as It Is');
  await expect(record(page, code)).toContainText('Unused');
  await button(record(page, code), 'Revoke').click();
  await finish(page, 'Revoke Code');
  await expect(record(page, code)).toContainText('Revoked');
  await expectAccessible(page);
});

test('the operator changes an author’s plan and email, and finds it in the log', async ({ page }) => {
  const author = await signUp(page);
  await openConsole(page, 'Authors');
  await search(page, author.email);
  await button(page, 'Change Plan').click();
  await dialog(page).getByLabel('Plan', { exact: true }).selectOption('Legacy');
  await finish(page, 'Save Plan');
  expect(await call(page, 'GET', '/auth/user')).toMatchObject({ subscriptionTier: 'legacy' });

  const corrected = newEmail();
  await button(page, 'Correct Email').click();
  await page.getByLabel('New email').fill(corrected);
  await finish(page, 'Save Email');
  await search(page, corrected);
  await expect(record(page, corrected)).toContainText('Legacy');

  await goTo(page, 'Action Log');
  await expect(record(page, author.id).filter({ hasText: 'Email corrected' })).toBeVisible();
});

test('the operator retries what failed, and sees what was paid and spent', async ({ page }) => {
  // The shared server neither fails nor calls a model, so these lists are given to the page.
  const createdAt = '2026-03-02T10:00:00Z';
  const use = {
    month: '2026-03',
    model: 'small',
    authors: 2,
    calls: 9,
    inputTokens: 12000,
    outputTokens: 800,
    audioSeconds: 0,
  };
  const lists = {
    failures: {
      books: [{ authorId: 'ada', email: 'ada@example.com', edition: 2, failedAt: createdAt }],
      mail: [
        {
          id: 'letter',
          recipient: 'ada@example.com',
          kind: 'welcome',
          status: 'failed',
          attempts: 8,
          lastError: 'Refused',
          createdAt,
        },
      ],
    },
    usage: [
      { ...use, purpose: 'question', dollars: 1.5 },
      { ...use, purpose: 'book', dollars: null },
    ],
    orders: [
      {
        id: 'order',
        code: 'CODE',
        kind: 'gift',
        plan: 'author',
        status: 'used',
        amount: 6900,
        currency: 'usd',
        live: true,
        createdAt,
      },
    ],
  };
  for (const [name, json] of Object.entries(lists))
    await page.route(`**/api/admin/${name}*`, (route) => route.fulfill({ json }));
  const retried = [];
  await page.route('**/retry', (route) => {
    retried.push(new URL(route.request().url()).pathname);
    return route.fulfill({ json: {} });
  });

  await openConsole(page, 'Failures');
  await button(page, 'Retry Book').click();
  await button(page, 'Retry Mail').click();
  await expect.poll(() => retried).toEqual(['/api/admin/books/ada/retry', '/api/admin/mail/letter/retry']);
  await goTo(page, 'Orders');
  await expect(record(page, 'CODE')).toContainText('$69.00');
  await goTo(page, 'Model Use');
  await expect(record(page, 'March 2026')).toContainText('At least $1.50');
});
