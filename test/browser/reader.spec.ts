import { expectAccessible } from './accessible';
import { button, call, expect, signUp, test } from './fixtures';

test('she sees where a paragraph came from, changes the book, and takes it back', async ({ page }) => {
  await signUp(page);
  const answers = {
    'childhood.hometown': 'Um, we lived by the sea.',
    'childhood.chores': 'I fed the hens for my friend ก.',
  };
  for (const [questionId, originalTranscript] of Object.entries(answers))
    await call(page, 'POST', '/responses', { questionId, originalTranscript, manner: 'spoken' });
  await page.goto('/preview');
  const book = page.getByRole('article');
  const dialog = page.getByRole('dialog');
  await expect(page.getByText('in place of these: ก')).toBeVisible();
  await page.getByRole('button', { name: 'Large print, archive' }).click();
  await expectAccessible(page);
  await button(page, 'Larger Text').click();
  await expect(book.getByText('We lived by the sea.')).toHaveCSS('font-size', '24px');

  await button(page, 'Change the Book').click();
  await button(page, 'Keep the Book as It Is Now').click();
  await expect(dialog.getByText('Edition 1', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Title').fill('Salt Air');
  await button(page, 'Save').click();
  await expect(book.getByRole('heading', { name: 'Salt Air' })).toBeVisible();

  await book.getByText('We lived by the sea.').click();
  await expect(dialog.getByText('Um, we lived by the sea.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Edit This Paragraph').click();
  await page.getByLabel('The paragraph').fill('We lived right by the sea.');
  await page.keyboard.press('Escape');
  await book.getByRole('button', { name: /^Edit/ }).first().press('Enter');
  await button(page, 'Save').click();
  await expect(book).toContainText('We lived right by the sea.');
  await book.getByText('I fed the hens').click();
  await button(page, 'Move Earlier').press('Enter');
  await expect(dialog.getByText('It is story 1 of 2')).toBeVisible();
  await button(page, 'Close').first().click();
  await expect(book).toContainText(/I fed the hens.*We lived right/);

  await button(page, 'Change the Book').click();
  await page.getByRole('button', { name: 'Restore edition 1' }).press('Enter');
  await page.getByLabel('Also take back every title and move made since').check();
  await expectAccessible(page);
  await button(page, 'Restore It').click();
  await expect(book).toContainText(/My Life Story.*We lived by the sea.*I fed the hens/);
  await expect(page.getByRole('heading', { name: 'Things to Check' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Use This Instead').click();
  await expect(book).toContainText('We lived right by the sea.');
  await expect(page.getByRole('heading', { name: 'Things to Check' })).toBeHidden();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Large Print PDF').click()]);
  expect(download.suggestedFilename()).toBe('My_Autobiography_Large_Print.pdf');
});
