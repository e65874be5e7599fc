import { expectAccessible } from './accessible';
import { button, call, expect, signUp, test } from './fixtures';

async function openBook(page) {
  await page.setViewportSize({ width: 390, height: 700 });
  await signUp(page);
  const answers = {
    'childhood.hometown': 'We lived by the harbor until I was ten.\n\nMy father mended the nets all winter long.',
    'childhood.chores': 'I fed the hens every morning before school.',
  };
  for (const [questionId, originalTranscript] of Object.entries(answers))
    await call(page, 'POST', '/responses', { questionId, originalTranscript });
  await page.goto('/preview');
  const book = page.getByRole('article');
  return { book, stories: book.getByRole('heading', { level: 4 }), chapters: book.getByRole('heading', { level: 3 }) };
}

test('on a phone she titles, splits and joins stories, and takes one back', async ({ page }) => {
  const { book, stories } = await openBook(page);
  await button(book, 'Edit : The Harbor').click();
  await page.getByLabel('The story’s title').fill('Salt Air');
  await expectAccessible(page);
  await button(page, 'Save Title').click();
  await expect(stories).toHaveText(['Salt Air', 'The Hens']);

  await book.getByText('My father mended').click();
  await button(page, 'Begin a New Story at This Paragraph').click();
  await expect(stories).toHaveText(['Salt Air', 'My Father', 'The Hens']);
  await book.getByText('I fed the hens').click();
  await button(page, 'Join to “My Father”').click();
  await expect(stories).toHaveCount(2);
  await button(page, 'Undo').last().click();
  await expect(stories).toHaveText(['Salt Air', 'My Father', 'The Hens']);
});

test('she splits, reorders and joins chapters, and writes a foreword that she can turn off', async ({ page }) => {
  const { book, chapters } = await openBook(page);
  await book.getByText('I fed the hens').click();
  await button(page, 'Begin a New Chapter Here').click();
  await page.getByLabel('The new chapter’s title').fill('Chores');
  await button(page, 'Split the Chapter').click();
  await expect(chapters).toHaveText(['Childhood', 'Chores']);

  await button(page, 'Arrange Chapters').click();
  await button(page, 'Earlier : Chores').click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText('Chores');
  await expectAccessible(page);
  await button(page, 'Join to the One Before : Childhood').click();
  await expect(chapters).toHaveText(['Chores']);

  await button(page, 'Front and Back').click();
  await page.getByRole('textbox', { name: 'Foreword' }).fill('For the <b>grandchildren</b>.');
  await expectAccessible(page);
  await button(page, 'Save the Front and Back').click();
  await expect(book).toContainText(/Foreword\s*For the <b>grandchildren/);
  await button(page, 'Front and Back').click();
  await page.getByRole('checkbox', { name: 'Foreword' }).uncheck();
  await button(page, 'Save the Front and Back').click();
  await expect(chapters).toHaveText(['Chores']);
});

test('the cover shows her title, and she can have the book so far written', async ({ page }) => {
  await openBook(page);
  await call(page, 'PATCH', '/book', { title: 'Salt Air' });
  await page.setViewportSize({ width: 1180, height: 740 });
  await page.goto('/chapters');
  await expect(page.getByText('Salt Air')).toBeVisible();
  await button(page, 'Write the Book So Far').click();
  await expect(page.getByRole('dialog')).toContainText('I fed the hens');
});
