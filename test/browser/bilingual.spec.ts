import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { startOpenAi } from '../stand-ins/openai';
import { translatorWith } from '../stand-ins/writer';
import { expectAccessible } from './accessible';
import { button, call, expect, mailTo, question, serveWith, signUp, test } from './fixtures';

const SMALL = { width: 320, height: 640 };
const MILL = 'In 1948 my sister Ruth and I took the corn to the mill in Dayton, and came back at night by the river.';
const MILL_ES = 'En 1948 mi hermana Ruth y yo llevábamos el maíz al molino de Dayton, y volvíamos de noche por el río.';
const HENS = 'My mother kept twelve hens behind the barn, and every morning I carried the eggs to the shop in my hat.';
const HENS_ES =
  'Mi madre tenía doce gallinas detrás del granero, y cada mañana yo llevaba los huevos a la tienda en mi sombrero.';
const ASKED = '¿Quién te enseñó a nadar, abuela?';

async function review(page, name) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
  await expectAccessible(page);
}

/** An author with two stories, and her helper on another device. */
async function family(page, browser, baseURL) {
  const author = await signUp(page);
  const open = await call(page, 'GET', '/life-stages/childhood/questions');
  for (const [at, originalTranscript] of [MILL, HENS].entries())
    await call(page, 'POST', '/responses', { questionId: open[at].id, originalTranscript });
  const extraHTTPHeaders = { 'cf-connecting-ip': `client-${randomUUID()}` };
  const helper = await (await browser.newContext({ baseURL, extraHTTPHeaders, viewport: SMALL })).newPage();
  const email = `${randomUUID()}@example.com`;
  const tokenIn = async (address, subject) =>
    new URL((await mailTo(page, address, subject)).link).searchParams.get('token');
  await call(page, 'POST', '/email/confirm', { token: await tokenIn(author.email, /confirm/) });
  await call(page, 'POST', '/family/members', { name: 'Anna', email });
  await call(helper, 'POST', `/invitations/${await tokenIn(email, /share/)}`, { mine: true });
  const [{ id }] = (await call(page, 'GET', '/family')).members;
  await call(page, 'PUT', `/family/members/${id}/helper`, { helper: true });
  return { author, helper };
}

async function addSpanish(page) {
  await page.goto('/preview');
  await button(page, 'Translations').click();
  await review(page, 'offer');
  await button(page, 'Add Translations in Spanish').click();
}

test.use({ viewport: SMALL });

const withModel = test.extend({
  baseURL: async ({ browserName: _ }, use) => {
    const translate = translatorWith({ [MILL]: MILL_ES, [HENS]: HENS_ES.replace('doce', 'dos') });
    const model = await startOpenAi({
      chat: (asked) =>
        asked.data.question === ASKED
          ? { language: 'es', text: 'Who taught you to swim, Grandma?', renamed: [] }
          : translate(asked),
    });
    await serveWith(model, use);
  },
});

withModel(
  'a model translates, a helper mends what failed the check, and she undoes that',
  async ({ page, browser, baseURL }) => {
    test.slow();
    const { author, helper } = await family(page, browser, baseURL);
    await addSpanish(page);
    await expect(page.getByText('Stories translated: 1 of 2.')).toBeVisible();
    await review(page, 'progress');
    await button(page, 'Close').click();
    await expect(page.getByRole('figure', { name: 'Traducción automática' })).toContainText(MILL_ES);
    await expect(page.getByText('1 story has no translation yet')).toBeVisible();
    await expect(page.getByText('dos gallinas')).toHaveCount(0);
    await review(page, 'reader');

    await helper.goto(`/help/${author.id}`);
    await helper.getByRole('link', { name: 'Translations' }).click();
    const held = helper.getByRole('listitem').filter({ hasText: 'Needs checking' });
    await button(held, 'Read or Correct It').click();
    await expect(held.getByText('“twelve” is in the original, and not in the translation.')).toBeVisible();
    await review(helper, 'held');
    await helper.getByLabel('Paragraph 1 in Spanish').fill(HENS_ES);
    await button(helper, 'Save Translation').click();
    await expect(helper.getByText('Stories translated: 2 of 2.')).toBeVisible();

    await helper.goto(`/family/${author.id}`);
    await expect(helper.getByRole('figure', { name: 'corregida a mano' })).toContainText(HENS_ES);
    await review(helper, 'shared');

    const saving = page.waitForEvent('download');
    await button(page, 'Download PDF').click();
    const pdf = test.info().outputPath('book.pdf');
    await (await saving).saveAs(pdf);
    const printed = execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' }).replace(/\s+/g, ' ');
    expect(printed).toMatch(
      /took the corn.*Traducción automática.*llevábamos el maíz.*twelve hens.*corregida a mano.*doce gallinas/i,
    );

    await page.goto('/family');
    await expect(page.getByText('Typed or corrected a translation')).toBeVisible();
    await review(page, 'deeds');
    await page.getByRole('button', { name: /^Undo/ }).click();
    await button(page.getByRole('dialog'), 'Undo It').click();
    await expect(page.getByText('Undone', { exact: true })).toBeVisible();

    await call(helper, 'POST', `/circles/${author.id}/questions`, { question: ASKED });
    await page.goto('/');
    await expect(question(page)).toHaveText('Who taught you to swim, Grandma?');
    await expect(page.getByText(ASKED)).toBeVisible();
    await review(page, 'question');
  },
);

test('without a model the screen says so, the family type, and a changed original is flagged', async ({
  page,
  browser,
  baseURL,
}) => {
  const { author, helper } = await family(page, browser, baseURL);
  await addSpanish(page);
  await expect(page.getByText('No computer translator is set up on this site.')).toBeVisible();
  await expect(page.getByText('Stories translated: 0 of 2.')).toBeVisible();

  await helper.goto(`/help/${author.id}?view=translations`);
  await button(helper, 'Type Its Translation').first().click();
  const typed = MILL_ES.replace('Ruth', 'Rut');
  await helper.getByLabel('Paragraph 1 in Spanish').fill(typed);
  await button(helper, 'Save Translation').click();
  await expect(button(helper, 'It Is Right as It Is')).toBeVisible();
  await review(helper, 'doubted');
  await button(helper, 'It Is Right as It Is').click();
  await expect(helper.getByText('Stories translated: 1 of 2.')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('figure', { name: 'Traducción' })).toContainText(typed);

  const [{ key }] = (await call(page, 'GET', '/translations')).stories;
  await call(page, 'PATCH', `/book/stories/${key}`, { paragraph: 0, text: MILL.replace(' at night', '') });
  await helper.reload();
  const changed = helper.getByRole('listitem').filter({ hasText: 'The original has changed' });
  await button(changed, 'Read or Correct It').click();
  await expect(helper.getByLabel('Paragraph 1 in Spanish')).toHaveValue('');
  await review(helper, 'changed');
});

test('the translations are in Spanish for someone whose screens are', async ({ page, browser, baseURL }) => {
  const { author, helper } = await family(page, browser, baseURL);
  for (const one of [page, helper]) await call(one, 'PATCH', '/user/settings', { locale: 'es' });
  await page.goto('/preview?lang=es');
  await button(page, 'Traducciones').waitFor();
  await review(page, 'libro');
  await button(page, 'Traducciones').click();
  await button(page, 'Añadir traducciones al español').click();
  await expect(page.getByText('Historias traducidas: 0 de 2.')).toBeVisible();
  await button(page, 'Cerrar').click();
  await page
    .getByRole('button', { name: /^Editar/ })
    .first()
    .click();
  await review(page, 'historia');

  await helper.goto(`/help/${author.id}?view=translations&lang=es`);
  await button(helper, 'Escribir su traducción').first().click();
  await helper.getByLabel('Párrafo 1 en español').fill(MILL_ES.replace('1948', '1949'));
  await button(helper, 'Guardar la traducción').click();
  await expect(helper.getByText('«1948» está en el original')).toBeVisible();
  await review(helper, 'ayudante');
});
