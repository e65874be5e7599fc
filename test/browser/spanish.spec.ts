import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { englishIn } from '../english-words';
import { expectAccessible } from './accessible';
import { standInDictation } from './dictation';
import { TYPED, visitScreens, wordsOnPage } from './every-screen';
import { button, call, expect, mailTo, newEmail, question, signUp, test } from './fixtures';

async function expectSpanish(page, name) {
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await page.screenshot({ path: test.info().outputPath(`${name.replace(/\W+/g, '-')}.png`), fullPage: true });
  const pieces = await page.evaluate(wordsOnPage);
  expect
    .soft(
      pieces.filter((piece) => englishIn(piece).length > 0),
      name,
    )
    .toEqual([]);
  await expectAccessible(page);
}

test.use({ viewport: { width: 320, height: 720 } });

test('from the gift mail to the PDF she meets no English word, though her tablet and her daughter speak English', async ({
  page,
}) => {
  test.slow();
  const voice = await standInDictation(page);
  const [daughter, mother] = [newEmail(), newEmail()];
  await page.goto('/gift');
  await page.goto(await page.locator('a[href$="checkout?kind=gift"]').first().getAttribute('href'));
  await page.getByLabel('Your email address').fill(daughter);
  await button(page, 'Pretend to Pay').click();
  await page.goto((await mailTo(page, daughter, /gift code/)).link);
  await page.getByLabel('Your name').fill(TYPED.relative);
  await page.getByLabel('Their email address').fill(mother);
  await page.locator('select[name=locale]').selectOption('es');
  await button(page, 'Send It Now').click();

  const gift = await mailTo(page, mother, /Inés le envía un regalo/);
  expect(englishIn(`${gift.subject}\n${gift.text}`)).toEqual([]);
  await page.goto(gift.link);
  await page.getByLabel('Su nombre').fill(TYPED.author.firstName);
  await expectSpanish(page, 'gift');
  await button(page, 'Abrir mi regalo').click();
  await expect(question(page)).toContainText('¿');
  await expectSpanish(page, 'question');

  await button(page, 'Empezar a grabar').click();
  await voice.say('mi padre remendaba redes en el muelle');
  await expect(page.getByRole('timer')).not.toHaveText('00:00');
  await expectSpanish(page, 'recording');
  await button(page, 'Detener').click();
  await button(page, 'Guardar la respuesta').click();
  await expect(page.getByText('¡Su respuesta quedó guardada!')).toBeVisible();
  await expectSpanish(page, 'saved');

  await button(page, 'Prefiero escribir').click();
  await page.getByRole('textbox', { name: 'Su respuesta' }).fill(TYPED.story);
  await expectSpanish(page, 'typing');
  await button(page, 'Guardar la respuesta').click();
  await expect(button(page, 'Prefiero escribir')).toBeVisible();

  // A bookmark names no language.
  await page.goto('/');
  await page.getByRole('link', { name: 'Leer mi libro' }).click();
  await expect(page.getByRole('article')).toContainText('criaba gallinas');
  await expectSpanish(page, 'book');
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 0 }),
    button(page, 'Descargar en PDF').click(),
  ]);
  await expectSpanish(page, 'downloaded');
  const { text } = await extractText(new Uint8Array(await readFile(await file.path())), { mergePages: true });
  await file.saveAs(test.info().outputPath('book.pdf'));
  expect(text).toMatch(/remendaba redes.*criaba/is);
  expect(englishIn(`${file.suggestedFilename()} ${text.replace(/-\s+/g, '')}`)).toEqual([]);
});

for (const who of ['visitor', 'author', 'relative']) {
  test(`every screen of the ${who}’s is in Spanish, and passes axe`, async ({ browser, baseURL }) => {
    test.slow();
    await visitScreens(browser, baseURL, 'es-MX', who, expectSpanish);
  });
}

test('a mother in Spanish invites her daughter in English, and each keeps her own', async ({ page, browser }) => {
  const author = await signUp(page);
  await call(page, 'POST', '/email/confirm', {
    token: new URL((await mailTo(page, author.email)).link).searchParams.get('token'),
  });
  await call(page, 'PATCH', '/user/settings', { language: 'es-MX' });
  const email = newEmail();
  await page.goto('/family');
  await page.getByLabel('Nombre de la persona').fill(TYPED.relative);
  await page.getByLabel('Correo electrónico de la persona').fill(email);
  await page.getByLabel('Idioma de la invitación').selectOption('en');
  await button(page, 'Enviar la invitación').click();

  const daughter = await browser.newPage();
  await daughter.goto((await mailTo(page, email, /would like to share/)).link);
  await expect(daughter.locator('html')).toHaveAttribute('lang', 'en');
  await daughter.close();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
});

test('a page is in the language that its address names, or else the cookie, or else the browser', async ({
  request,
}) => {
  const languageOf = async (path, wanted) => {
    const reply = await request.get(path, { headers: { 'accept-language': wanted } });
    expect(reply.headers().vary).toContain('accept-language, cookie');
    return (await reply.text()).match(/<html lang="(.+)">/)[1];
  };
  expect(await languageOf('/', 'de,es-AR;q=0.8,en;q=0.5')).toBe('es');
  expect(await languageOf('/login', 'de')).toBe('en');
  expect(await languageOf('/login?lang=../x', 'en-GB')).toBe('en');
  expect(await languageOf('/login?lang=es', 'en-GB')).toBe('es');
  expect(await languageOf('/', 'en-GB')).toBe('es');
  expect(await languageOf('/admin', 'es')).toBe('en');
});
