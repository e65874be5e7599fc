import { expectAccessible } from './accessible';
import { button, call, expect, savedTexts, signUp, test } from './fixtures';

const TOLD = 'My sister Rose picked a rose in <b>Sligo</b>, and Rose’s hands bled.';

test('she corrects her sister’s name, spares the flower, and undoes it', async ({ page }) => {
  await signUp(page);
  const [{ id }] = await call(page, 'GET', '/life-stages/childhood/questions');
  await call(page, 'POST', '/responses', { questionId: id, originalTranscript: TOLD });
  await page.goto('/responses');
  await page.getByRole('link', { name: 'People, Years and Spellings' }).click();
  await button(page, 'Rose 2 times').click();
  await expect(page.getByLabel('The right spelling')).toBeFocused();
  await page.getByLabel('The right spelling').fill('Róis');
  await button(page, 'Show Me Where').click();
  await page.getByRole('checkbox').nth(1).uncheck();
  await expectAccessible(page);
  await button(page, 'Correct 2 Places').click();
  await expect(page.getByText('It now says “Róis” in 2 places')).toBeVisible();
  expect(await savedTexts(page)).toEqual([TOLD.replaceAll('Rose', 'Róis')]);
  await expectAccessible(page);
  await button(page, 'Undo Róis').click();
  await expect(page.getByText('The old spelling is back in 2 places.')).toBeVisible();
  expect(await savedTexts(page)).toEqual([TOLD]);
});
