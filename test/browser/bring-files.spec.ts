// Every sample document and photo, brought in through the page.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './accessible';
import { button, call, expect, savedTexts, signUp, test } from './fixtures';

const DATA = join(import.meta.dirname, '../../../shared/data');
const LOREM =
  'Lorem ipsum dolor sit amet, consetetur sadipscing elitr, sed diam nonumy eirmod tempor invidunt ut labore et dolore magna aliquyam erat, sed diam voluptua. At vero eos et accusam et justo duo dolores et ea rebum. Stet clita kasd gubergren, no sea takimata sanctus est Lorem ipsum dolor sit amet.';
const BLIND =
  'Hello, here is some text without a meaning. This text should show what a printed text will look like at this place. If you read this text, you will get no information. Really? Is there no information? Is there a difference between this text and some nonsense like “Huardest gefburn”? Kjift – not at all! A blind text like this gives you information about the selected font, how the letters are written and an impression of the look. This text should contain all letters of the alphabet and it should be written in of the original language. There is no need for special content, but the length of words should match the language.';

const ARRIVES = {
  '002-trivial-libre-office-writer.pdf': `${LOREM} ${LOREM}`,
  'pdflatex-4-pages.pdf': Array(23).fill(BLIND).join(' '),
  'comments.docx': 'Ouch.',
  'simple-list.docx': '• Apple\n• Banana',
  'single-paragraph.docx': 'Walking on imported air',
  'tables.docx': 'Above\n\nTop left | Top right\nBottom left | Bottom right\n\nBelow',
  'test01.doc':
    'A second test of reviewing, but with Unicode characters in to see if character offsets get broken. 😀 ∀\n\nThis is a test of reviewing\n\nThis text has been inserted, ✻and should be included',
};
const REFUSED = {
  'empty.docx': /It is empty/,
  'grayscale-image.pdf': /It is a scan/,
  'libreoffice-writer-password.pdf': /locked with a password/,
};
const ONLY_A_PICTURE = 'tiny-picture.docx';

const samples = (folder) => readdirSync(join(DATA, folder)).filter((name) => !name.startsWith('LICENSE'));

async function bring(page, folder, count) {
  await signUp(page);
  await page.goto('/bring');
  await page.locator('input[type=file]').setInputFiles(samples(folder).map((name) => join(DATA, folder, name)));
  await expect(button(page, 'Add to My Book')).toBeVisible({ timeout: 120_000 });
  await expectAccessible(page);
  await button(page, 'Add to My Book').click();
  await expect(page.getByText(`${count} files added`)).toBeVisible({ timeout: 60_000 });
}

test.skip(!existsSync(DATA), 'The sample files are in ../shared, which is absent.');

test('each sample document arrives word for word, or is refused with its reason', async ({ page }) => {
  expect(samples('imports').sort()).toEqual([...Object.keys({ ...ARRIVES, ...REFUSED }), ONLY_A_PICTURE].sort());
  await bring(page, 'imports', Object.keys(ARRIVES).length + 1);
  for (const [name, reason] of Object.entries(REFUSED))
    await expect(page.getByRole('alert').filter({ hasText: name })).toContainText(reason);
  expect((await savedTexts(page)).sort()).toEqual(Object.values(ARRIVES).sort());
  expect(await call(page, 'GET', '/tray')).toHaveLength(1);
});

test('each sample photo arrives in the tray, upright', async ({ page }) => {
  const { length } = samples('photos');
  await bring(page, 'photos', length);
  const tray = await call(page, 'GET', '/tray');
  expect(tray.map(({ width, height }) => height > width)).toEqual(Array(length).fill(true));
});
