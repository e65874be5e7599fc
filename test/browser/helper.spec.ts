import { randomUUID } from 'node:crypto';
import { expectAccessible } from './accessible';
import { standInDictation } from './dictation';
import { button, call, expect, mailTo, question, savedTexts, signUp, test, typeAnswer } from './fixtures';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const PHONE = { width: 390, height: 844 };

async function review(page, name) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
  await expectAccessible(page);
}

async function confirm(page, label) {
  await page.getByRole('button', { name: label }).first().click();
  await button(page.getByRole('dialog'), label).click();
}

/** An author on a tablet of her own, whose circle the owner of `phone` has joined. */
async function motherOf(phone, browser, email) {
  const extraHTTPHeaders = { 'cf-connecting-ip': `client-${randomUUID()}` };
  const mother = await (await browser.newContext({ extraHTTPHeaders, viewport: PHONE })).newPage();
  const author = await signUp(mother);
  const tokenIn = async (address, subject) =>
    new URL((await mailTo(mother, address, subject)).link).searchParams.get('token');
  await call(mother, 'POST', '/email/confirm', { token: await tokenIn(author.email, /confirm/) });
  await call(mother, 'POST', '/family/members', { name: 'Anna', email });
  await call(phone, 'POST', `/invitations/${await tokenIn(email, /share/)}`, { mine: true });
  return [mother, author];
}

async function save(phone) {
  await button(phone, 'Done - Save Response').click();
  await expect(phone.getByText('Saved in Margaret’s story')).toBeVisible();
}

test.use({ viewport: PHONE });

test('a daughter records with her mother, who sees it all and undoes some', async ({
  page,
  browser,
  expectFailure,
}) => {
  test.slow();
  const voice = await standInDictation(page);
  const [mother] = await motherOf(page, browser, `${randomUUID()}@example.com`);
  await mother.goto('/family');
  await confirm(mother, 'Make Helper');
  await expect(mother.getByText('Your helper can record')).toBeVisible();

  await page.goto('/family');
  await link(page, 'Help Margaret Okafor').click();
  await expect(question(page)).toBeVisible();
  await review(page, 'table');
  await button(page, 'Start Recording').click();
  await voice.say('we went to see Marit on Sundays');
  await expect(page.getByRole('timer')).toHaveText(/0:0[2-9]/);
  await button(page, 'Stop').click();
  await save(page);
  await expect.poll(() => call(mother, 'GET', '/recordings')).toMatchObject([{ status: 'complete' }]);

  await typeAnswer(page, 'I never told anyone about Osvald.');
  await page.reload();
  await expect(page.getByText('I never told anyone about Osvald.')).toBeVisible();
  await save(page);
  await expect(question(page)).toBeVisible();
  await review(page, 'saved');
  await confirm(page, 'Keep It Private');
  await expect(page.getByText('Only Margaret can open that story now')).toBeVisible();

  await link(page, 'Fix Spellings').click();
  await page.getByRole('button', { name: /^Marit/ }).click();
  await expect(page.getByText('Osvald')).toHaveCount(0);
  await page.getByLabel('The right spelling').fill('Maret');
  await review(page, 'spellings');
  await button(page, 'Show Me Where').click();
  await page.getByRole('button', { name: 'Correct 1 Place' }).click();
  await expect(page.getByText('and in Margaret’s book')).toBeVisible();

  await mother.reload();
  const log = mother.getByRole('region', { name: 'What Your Helpers Did' });
  await expect(log.getByRole('listitem')).toHaveCount(4);
  await review(mother, 'log');
  await log.getByRole('button', { name: /^Undo/ }).click();
  await expect(log.getByText('Undone')).toHaveCount(1);
  await confirm(mother, 'Remove This Story');
  await expect.poll(() => savedTexts(mother)).toEqual(['We went to see Marit on Sundays.']);

  expectFailure(/404.*\/api\/help\//);
  await confirm(mother, 'End Helping');
  await expect(page.getByRole('heading', { name: 'This story is not open to you' })).toBeVisible({ timeout: 15_000 });
});

test('a helper with a story of her own never mixes the two, though neither could be sent', async ({
  page,
  browser,
  expectFailure,
}) => {
  test.slow();
  expectFailure(/\/api\/(responses|takes)/);
  const voice = await standInDictation(page);
  const [mother, author] = await motherOf(page, browser, (await signUp(page)).email);
  const [{ id }] = (await call(mother, 'GET', '/family')).members;
  await call(mother, 'PUT', `/family/members/${id}/helper`, { helper: true });
  let cutOff = true;
  await page.route(/\/api\/(responses|takes)/, (route) =>
    cutOff && route.request().method() !== 'GET' ? route.abort() : route.fallback(),
  );

  await page.goto('/');
  const asked = await question(page).textContent();
  await typeAnswer(page, 'These words are my own.');
  await page.goto(`/help/${author.id}`);
  await expect(question(page)).toHaveText(asked);
  await button(page, 'Start Recording').click();
  await voice.say('these words are my mothers');
  await expect(page.getByRole('timer')).toHaveText(/0:0[2-9]/);
  await button(page, 'Stop').click();
  await expect(button(page, 'Done - Save Response')).toBeVisible();

  await page.goto('/family');
  await expect(link(page, 'Help Margaret Okafor')).toBeVisible();
  cutOff = false;
  const drafts = async (who) => (await call(who, 'GET', '/responses/drafts')).map((one) => one.originalTranscript);
  await expect.poll(() => drafts(mother), { timeout: 20_000 }).toEqual(['These words are my mothers.']);
  await expect.poll(() => drafts(page), { timeout: 20_000 }).toEqual(['These words are my own.']);
  await expect.poll(() => call(mother, 'GET', '/recordings'), { timeout: 20_000 }).toHaveLength(1);
  expect(await call(page, 'GET', '/recordings')).toEqual([]);
});
