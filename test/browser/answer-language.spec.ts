import { expectAccessible } from './accessible';
import { standInDictation } from './dictation';
import { answerBox, button, call, expect, saveAnswer, signUp, test, typeAnswer } from './fixtures';

const told = async (page) =>
  (await call(page, 'GET', '/user/responses')).map((one) => [one.originalTranscript, one.language]);
const drafts = async (page) => (await call(page, 'GET', '/responses/drafts')).map(({ language }) => language);
const listensIn = async (page) => (await page.waitForFunction(() => window.engine?.lang)).jsonValue();

async function choose(page, from, to) {
  await button(page, `Story Language: ${from}`).click();
  await page.getByLabel('The language of this story').selectOption(to);
  await button(page, 'Use This Language').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('she tells one story in Spanish, and the next is in her own language again', async ({ page }) => {
  const dictation = await standInDictation(page);
  await signUp(page);
  await page.goto('/');
  await choose(page, 'English', 'es-MX');
  const opened = page.waitForRequest(/\/api\/takes\/[^/]+$/);
  await button(page, 'Start Recording').click();
  expect(await listensIn(page)).toBe('es-MX');
  expect((await opened).postDataJSON().language).toBe('es-MX');
  await dictation.say('vivíamos encima de la panadería');
  await button(page, 'Stop').click();
  await saveAnswer(page);

  await expect(button(page, 'Story Language: English')).toBeVisible();
  await button(page, 'Start Recording').click();
  expect(await listensIn(page)).toBe('en-US');
  await dictation.say('we kept hens');
  await button(page, 'Stop').click();
  await saveAnswer(page);
  await expect
    .poll(() => told(page))
    .toEqual([
      ['Vivíamos encima de la panadería.', 'es-MX'],
      ['We kept hens.', 'en-US'],
    ]);
});

test('a draft keeps the language that she chose after its words, and goes on in it', async ({ page }) => {
  await standInDictation(page);
  await signUp(page);
  await page.goto('/');
  await typeAnswer(page, 'Nous avions une chèvre.');
  await expect(page.getByText('Draft saved')).toBeVisible();
  await choose(page, 'English', 'fr-FR');
  await expect.poll(() => drafts(page)).toEqual(['fr-FR']);
  await page.reload();
  await expect(button(page, 'Story Language: French')).toBeVisible();
  await button(page, 'Add More by Speaking').click();
  expect(await listensIn(page)).toBe('fr-FR');
  await button(page, 'Stop').click();
  await saveAnswer(page);
  expect(await told(page)).toEqual([['Nous avions une chèvre.', 'fr-FR']]);
});

test('a draft from before she changed her language starts again in her new one', async ({ page }) => {
  await standInDictation(page);
  await signUp(page);
  await page.goto('/');
  await typeAnswer(page, 'Ten he a most guy enough.');
  await expect.poll(() => drafts(page)).toEqual(['en-US']);
  await call(page, 'PATCH', '/user/settings', { language: 'es-MX', locale: 'en' });
  await page.reload();
  await expect(button(page, 'Story Language: English')).toBeVisible();
  await button(page, 'Cancel').click();
  await button(page, 'Throw Them Away').click();
  await expect(button(page, 'Story Language: Spanish')).toBeVisible();
  await button(page, 'Type Instead').click();
  await answerBox(page).fill('Teníamos gallinas.');
  await saveAnswer(page);
  expect(await told(page)).toEqual([['Teníamos gallinas.', 'es-MX']]);
});

test('she changes a saved story’s language, and an edit made elsewhere meanwhile stays', async ({
  page,
  expectFailure,
}) => {
  expectFailure(/409.*\/api\/responses\//);
  await signUp(page);
  const { id } = await call(page, 'POST', '/responses', {
    stageId: 'childhood',
    originalTranscript: 'Teníamos una cabra.',
  });
  await page.goto('/responses');
  await button(page, 'Story Language: English').click();
  await expect(page.getByLabel('The language of this story')).toHaveValue('en-US');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await call(page, 'PATCH', `/responses/${id}`, { originalTranscript: 'Teníamos dos cabras.' });
  await choose(page, 'English', 'es-ES');
  await expect(button(page, 'Story Language: Spanish')).toBeVisible();
  await expect(page.getByText('Teníamos dos cabras.')).toHaveAttribute('lang', 'es-ES');
  expect(await told(page)).toEqual([['Teníamos dos cabras.', 'es-ES']]);
});

test('a sitting speaks and obeys Spanish for someone who speaks it, though her screens are English', async ({
  page,
}) => {
  const dictation = await standInDictation(page);
  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = (utterance) => {
      window.spoken.push([utterance.text, utterance.lang]);
      setTimeout(() => utterance.onend?.(), 500);
    };
  });
  await signUp(page);
  await call(page, 'PATCH', '/user/settings', { language: 'es-MX', locale: 'en' });
  await page.goto('/talk');
  await expect(page.getByText('“Que quede en privado”')).toBeVisible();
  await button(page, 'Start Talking').click();
  for (const phrases of [
    ['vivíamos encima de la panadería', 'siguiente pregunta'],
    ['tomé una moneda de la caja', 'que quede en privado'],
    ['es suficiente por hoy'],
  ]) {
    await expect(page.getByText('Listening.')).toBeVisible({ timeout: 20_000 });
    for (const phrase of phrases) await dictation.say(phrase);
    await expect(page.getByText('Listening.')).toBeHidden({ timeout: 20_000 });
  }
  await expect(page.getByText('1 story is kept private')).toBeVisible();
  expect(await told(page)).toEqual([
    ['Vivíamos encima de la panadería.', 'es-MX'],
    ['Tomé una moneda de la caja.', 'es-MX'],
  ]);
  const spoken = await page.evaluate(() => window.spoken);
  expect(spoken.map(([text]) => text)).toEqual(
    expect.arrayContaining(['Empecemos. Tómese todo el tiempo que quiera.', 'Eso quedará en privado.']),
  );
  expect(new Set(spoken.map(([, language]) => language))).toEqual(new Set(['es-MX']));
});
