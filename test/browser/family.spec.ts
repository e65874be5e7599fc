import { randomUUID } from 'node:crypto';
import { expectAccessible } from './accessible';
import { button, call, expect, mailTo, newEmail, question, saveAnswer, test, typeAnswer } from './fixtures';
import { setPace } from './pace';

const SHARED = 'We kept hens behind the house, and Aunt Marit sold the eggs.';
const SECRET = 'I never told anyone about the letter.';
const ASKED = 'Who is in this picture, Mom?';
const REPLY = 'That is your father, on the day we met.';

const link = (page, name) => page.getByRole('link', { name });

async function review(page, name) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
  await expectAccessible(page);
}

async function confirm(page, label, confirmLabel = label) {
  await page.getByRole('button', { name: label }).click();
  await button(page.getByRole('dialog'), confirmLabel).click();
}

async function tell(page, text) {
  await typeAnswer(page, text);
  await saveAnswer(page);
}

async function buyGift(shop, email) {
  await shop.goto('/gift');
  await shop.goto(await shop.locator('a[href$="checkout?kind=gift"]').first().getAttribute('href'));
  await shop.getByLabel('Your email address').fill(email);
  await button(shop, 'Pretend to Pay').click();
  return (await mailTo(shop, email, /gift code/)).text.match(/REMINIS-[\w-]+/)[0];
}

async function register(page, code, email) {
  await page.goto(`/register?gift_code=${code}`);
  await button(page, 'Verify Code').click();
  await page.getByLabel('First Name').fill('Rose');
  await page.getByLabel('Last Name').fill('Lind');
  await page.getByLabel('Email Address').fill(email);
  await button(page, 'Create Account').click();
}

test('a mother and daughter go from a gift to a question answered', async ({ page: mother, browser }) => {
  test.slow();
  const abroad = await browser.newContext({ extraHTTPHeaders: { 'cf-connecting-ip': `client-${randomUUID()}` } });
  await setPace(abroad);
  const daughter = await abroad.newPage();
  const crashes = [];
  daughter.on('pageerror', (error) => crashes.push(error.stack));
  const [rose, anna] = [newEmail(), newEmail()];

  await test.step('she opens her gift, tells two stories and keeps one to herself', async () => {
    await register(mother, await buyGift(daughter, anna), rose);
    await tell(mother, SHARED);
    await mother.goto('/');
    await tell(mother, SECRET);
    await mother.goto('/responses');
    await button(mother.getByRole('article').filter({ hasText: SECRET }), 'Who it’s for: Book and family').click();
    await mother.getByRole('radio', { name: 'Only me' }).check();
    await review(mother, 'audience');
    await button(mother, 'Save Choice').click();
    await expect(button(mother, 'Who it’s for: Only me')).toBeVisible();
  });

  await test.step('she confirms her address and invites the giver', async () => {
    await mother.goto('/family');
    await expect(mother.getByText('once your own address is confirmed')).toBeVisible();
    await mother.goto((await mailTo(mother, rose, /confirm/)).link);
    await mother.getByRole('button', { name: /^Confirm/ }).click();
    await link(mother, 'Continue Your Story').waitFor();
    await mother.goto('/family');
    await expect(mother.getByText('Every story is shared unless you say otherwise.')).toBeVisible();
    await expect(mother.getByText('gave you Reminis')).toContainText(anna);
    await review(mother, 'invite');
    await mother.getByLabel('Their name').fill('Anna');
    await expect(mother.getByLabel('Their email address')).toHaveValue(anna);
    await button(mother, 'Send Invitation').click();
    await expect(mother.getByText(`We sent an invitation to ${anna}`)).toBeVisible();
  });

  await test.step('her daughter joins, reads, writes and asks', async () => {
    await daughter.goto((await mailTo(daughter, anna, /share some stories/)).link);
    await button(daughter, 'Join and See the Stories').waitFor();
    await review(daughter, 'join');
    expect((await call(mother, 'GET', '/family')).members).toMatchObject([{ joined: false }]);
    await button(daughter, 'Join and See the Stories').click();
    await expect(daughter.getByRole('article')).toHaveCount(1);
    await expect(daughter.getByRole('article')).toContainText(SHARED);

    const [epub] = await Promise.all([daughter.waitForEvent('download'), button(daughter, 'Download E-book').click()]);
    expect([epub.suggestedFilename(), await epub.failure()]).toEqual(['Family_Stories.epub', null]);
    await expect(daughter.getByText('On a Kindle:')).toBeVisible();

    await button(daughter, 'Leave a Note').click();
    await daughter.getByLabel('Your note').fill('I never knew about the <b>hens</b>!');
    await button(daughter, 'Send Note').click();
    await expect(daughter.getByText('Your note ·')).toBeVisible();

    for (const fold of ['Ask a question', 'Suggest how', 'See how the book', 'Weekly email']) {
      await daughter.getByRole('button', { name: fold }).click();
    }
    await daughter.getByLabel('Your question').fill(ASKED);
    const buffer = await daughter.screenshot();
    await daughter.locator('[type=file]').setInputFiles({ name: 'dad.png', mimeType: 'image/png', buffer });
    await button(daughter, 'Send Question').click();
    await expect(daughter.getByText('Your question is sent')).toBeVisible();
    await daughter.getByLabel('How it is written now').fill('Marit');
    await daughter.getByLabel('How it should be spelled').fill('Maarit');
    await button(daughter, 'Send Suggestion').click();
    await expect(daughter.getByText('Your suggestion is sent')).toBeVisible();
    await review(daughter, 'circle');
  });

  await test.step('she reads the note, names a steward and answers', async () => {
    await mother.goto('/family');
    await expect(mother.getByText('I never knew about the <b>hens</b>!')).toBeVisible();
    await expect(link(mother, 'Use This Spelling')).toHaveAttribute('href', '/names?from=Marit&to=Maarit');
    await confirm(mother, 'Make Steward');
    await expect(mother.getByText('Steward', { exact: true })).toBeVisible();
    await review(mother, 'family');
    await link(mother, 'Start Answering').click();
    await expect(question(mother)).toHaveText(ASKED);
    await tell(mother, REPLY);

    await daughter.reload();
    const answered = daughter.getByRole('article', { name: ASKED });
    await expect(answered).toContainText(REPLY);
    await answered.getByRole('img').scrollIntoViewIfNeeded();
    await expect.poll(() => answered.getByRole('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  });

  await test.step('the steward has the book without the private story', async () => {
    await link(daughter, 'Look After the Book').click();
    await expect(daughter.getByRole('article')).toContainText(REPLY);
    await expect(daughter.getByRole('article')).not.toContainText(SECRET);
    await review(daughter, 'steward');
    await button(daughter, 'Change the Book').click();
    await daughter.getByLabel('Title').fill('Eggs in My Hat');
    await daughter.getByLabel('Title').press('Enter');
    await expect(daughter.getByRole('heading', { name: 'Eggs in My Hat' })).toBeVisible();

    // Once as the writing starts, and once more when it is done.
    let reads = 0;
    daughter.on('request', (request) => {
      if (new URL(request.url()).pathname.endsWith('/book')) reads++;
    });
    await button(daughter, 'Finish the Book').click();
    await expect(daughter.getByText('The book is ready')).toBeVisible();
    await expect.poll(() => reads).toBeGreaterThanOrEqual(2);
    await expect(daughter.getByRole('article')).toContainText(REPLY);
    await expect(daughter.getByRole('article')).not.toContainText(SECRET);
    await review(daughter, 'finished');
    await link(daughter, 'Printed Copies').click();
    await expect(button(daughter, 'See the Price')).toBeVisible();
  });

  await test.step('she sees what was done, and removing someone works at once', async () => {
    await mother.goto('/family');
    await expect(mother.getByRole('region', { name: 'What Your Steward Did' })).toContainText('Anna');
    await confirm(mother, 'Remove');
    await expect(mother.getByRole('region', { name: 'Your Circle' })).toBeHidden();
    await daughter.goto(`/family/${(await call(mother, 'GET', '/auth/user')).id}`);
    await expect(daughter.getByRole('heading', { name: 'These Stories Are Not Shared with You' })).toBeVisible();
  });

  expect(crashes).toEqual([]);
  await abroad.close();
});
