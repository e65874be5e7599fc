import { ADMIN_TOKEN } from '../server';
import { expectAccessible } from './accessible';
import { button, call, expect, fillStages, mailTo, newEmail, restartWith, signUp, test, testAlone } from './fixtures';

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

test('the operator finds a paid order, and prints and ships a book', async ({ page }) => {
  const author = await signUp(page, 'legacy');
  await page.request.post('/api/dev/checkout', { form: { kind: 'gift', prefilled_email: author.email } });
  await fillStages(page, 2, ['childhood']);
  const address = { name: author.email, street: '4 Harbor Road', city: 'Cork', country: 'Ireland', phone: '021 555' };
  await call(page, 'POST', '/print/order', { ...address, proofId: (await call(page, 'GET', '/print/proof')).id });

  await openConsole(page, 'Orders');
  await search(page, author.email);
  await expect(record(page, 'as a gift')).toContainText('$69.00 (test order)');

  await goTo(page, 'Print Orders');
  const order = record(page, author.email);
  await expect(order).toContainText('Ready to print');
  const [file] = await Promise.all([page.waitForEvent('download'), button(order, 'Hardback Cover').click()]);
  expect(file.suggestedFilename()).toMatch(/^\w+-Volume_1_hardback_cover\.pdf$/);
  await expectAccessible(page);
  for (const step of ['Mark as Printing', 'Mark as Shipped']) {
    await button(order, step).click();
    await finish(page, step);
  }
  await expect(order.getByText('Shipped', { exact: true })).toBeVisible();
  expect((await mailTo(page, author.email, /on their way/)).text).toContain('4 Harbor Road');
});

testAlone('the operator retries what failed, and sees what was spent', async ({ page, site }) => {
  const { id, email } = await signUp(page);
  await fillStages(page, 2, ['childhood']);
  await mailTo(page, email);
  await restartWith(
    site,
    `update outbox set status = 'failed', last_error = 'E_SENDER_NOT_VERIFIED', letter = '{"subject": "At last", "blocks": []}';
    insert into editions (author_id, number, status, tone, writing_style, chapters, chapters_done, chapters_total, created_at, updated_at)
      values ('${id}', 1, 'failed', 'classic_polished', 'first-person', '[]', 0, 1, 0, 0);
    insert into usage (author_id, day, purpose, model, calls, input_tokens)
      values ('${id}', '2026-03-02', 'writing', 'gpt-6-luna', 9, 15000000), ('${id}', '2026-03-02', 'interview', 'unlisted', 1, 1)`,
  );

  await openConsole(page, 'Failures');
  await expect(record(page, `Mail to ${email}`)).toContainText('E_SENDER_NOT_VERIFIED');
  await expectAccessible(page);
  await button(page, 'Retry Book').click();
  await expect(page.getByText('No book has failed.')).toBeVisible();
  await button(page, 'Retry Mail').click();
  await expect(page.getByText('No mail has failed.')).toBeVisible();
  await mailTo(page, email, /At last/);
  await expect.poll(() => call(page, 'GET', '/autobiography')).toMatchObject({ status: 'ready', edition: 2 });

  await goTo(page, 'Model Use');
  await expect(record(page, 'March 2026')).toContainText('At least $1.50');
  await expectAccessible(page);
});
