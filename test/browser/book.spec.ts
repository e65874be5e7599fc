import { readFile } from 'node:fs/promises';
import { PDFDocument } from 'pdf-lib';
import { expectAccessible } from './accessible';
import { standInDictation } from './dictation';
import {
  button,
  call,
  expect,
  fillStages,
  issueCode,
  newEmail,
  PASSWORD,
  question,
  saveAnswer,
  signUp,
  test,
  typeAnswer,
} from './fixtures';

test.use({ timezoneId: 'Europe/Warsaw', permissions: ['clipboard-read', 'clipboard-write'] });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download', { timeout: 0 }), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test('an author goes from her code to her book as PDF and Word', async ({ page }) => {
  const voice = await standInDictation(page);
  await page.goto('/');
  await page.getByRole('link', { name: 'Begin with Your Code' }).click();
  await page.getByLabel('Access Code').fill((await issueCode(page)).toLowerCase());
  await button(page, 'Verify Code').click();
  await page.getByLabel('First Name').fill('Łucja');
  await page.getByLabel('Last Name').fill("O'Brien");
  await page.getByLabel('Email Address').fill(newEmail());
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Confirm Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Create Account').click();
  await expect(page.getByRole('heading', { name: 'Welcome, Łucja' })).toBeFocused();

  await typeAnswer(page, 'I was born above the <b>bakery</b> in Gdynia, in the winter of 1941.');
  await saveAnswer(page);
  await expect(page.getByText('Question 2 of 50 in this stage')).toBeVisible();
  await expect(question(page)).toBeFocused();

  await button(page, 'Start Recording').click();
  await voice.say('my father mended nets on the quay');
  await voice.fail('no-speech');
  await voice.say('and I held the twine for him');
  await expect(page.getByRole('timer')).not.toHaveText('00:00');
  await button(page, 'Stop').click();
  await saveAnswer(page);
  await expect(page.getByText(/^Recorded \(\d+s\)$/)).toBeVisible();

  await page.getByRole('link', { name: 'Chapters' }).click();
  await expect(button(page, 'Complete More Sections First')).toBeDisabled();
  await expect(page.getByText('Need 23 more')).toBeVisible();
  await fillStages(page, 25);
  await button(page, 'Refresh Progress').click();
  await expect(page.getByText('Complete!')).toHaveCount(7);
  await expect(page.getByText('Tones need an AI model')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Raw & Authentic' }).check();
  await button(page, 'Generate Autobiography').click();

  const book = page.getByRole('dialog', { name: 'Your Autobiography' });
  await expect(book).toContainText('above the <b>bakery</b> in Gdynia', { timeout: 90_000 });
  await expect(book).toContainText(/father mended nets on the quay\W+and I held the twine for him/i);
  await expectAccessible(page);

  const pdf = await download(page, 'Download PDF');
  expect(pdf.name).toBe('My_Autobiography.pdf');
  expect((await PDFDocument.load(pdf.bytes)).getPageCount()).toBeGreaterThan(14);
  const word = await download(page, 'Download Word');
  expect(word.name).toBe('My_Autobiography.docx');
  expect(word.bytes.includes('word/document.xml')).toBe(true);
  const epub = await download(page, 'Download E-book');
  expect(epub.name).toBe('My_Autobiography.epub');
  expect(String(epub.bytes.subarray(30, 58))).toBe('mimetypeapplication/epub+zip');
  await expect(book.getByRole('link', { name: 'Send to Kindle' })).toBeVisible();
  await expectAccessible(page);
  await button(book, 'Copy Text').click();
  await expect(book.getByText('Copied!')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Gdynia');

  await page.keyboard.press('Escape');
  await expect(button(page, 'Generate Autobiography')).toBeFocused();
  expect(String((await download(page, 'Download Q&A for Early Childhood')).bytes)).toContain('Gdynia');
  await page.reload();
  await button(page, 'Open Your Autobiography').click();
  await expect(book).toContainText('Gdynia');
  expect(await call(page, 'GET', '/auth/user')).toMatchObject({
    timeZone: 'Europe/Warsaw',
    autobiographyTone: 'raw_authentic',
  });
});

test('the book so far can be read from the first answer on', async ({ page }) => {
  await signUp(page);
  await page.goto('/preview');
  await expect(page.getByText('The first page is waiting.')).toBeVisible();
  await page.getByRole('link', { name: 'Continue Answering Questions' }).click();
  await typeAnswer(page, 'I was born in a lighthouse on the coast of Maine.');
  await saveAnswer(page);
  await page.goBack();
  await expect(page.getByRole('article')).toContainText('I was born in a lighthouse on the coast of Maine.');
  await expectAccessible(page);
});

test('a storyteller with enough answers is offered the Author plan', async ({ page }) => {
  await signUp(page, 'storyteller');
  await fillStages(page, 25);
  await page.goto('/chapters');
  await expect(page.getByRole('link', { name: 'Upgrade to Author' })).toBeVisible();
  await expect(button(page, 'Generate Autobiography')).toBeHidden();
});
