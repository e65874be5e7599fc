import { encode } from 'uqr';
import { expectAccessible } from './accessible';
import { button, call, expect, forgetSignIn, logIn, mailTo, newEmail, PASSWORD, signUp, test } from './fixtures';

const SCREENS = { en: 'The language of your screens and emails', es: 'El idioma de sus pantallas y correos' };

const title = (page) => page.getByRole('heading', { level: 1 });
const expectPageIn = (page, locale) => expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${locale}`));
const tokenIn = ({ link }) => new URL(link).searchParams.get('token');
const account = (page) => call(page, 'GET', '/auth/user');

/** Leaves the page at the certificate, and resolves with its address. */
async function buyGift(page) {
  const email = newEmail();
  await page.goto('/gift');
  await page.goto(await page.locator('a[href$="checkout?kind=gift"]').first().getAttribute('href'));
  await page.getByLabel('Your email address').fill(email);
  await button(page, 'Pretend to Pay').click();
  const address = new URL((await mailTo(page, email, /gift code/)).link);
  address.searchParams.delete('lang');
  await page.goto(address.href);
  return address.href;
}

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX', timezoneId: 'America/New_York' });

  test('a visitor reads Spanish, and the legal pages say that they are a translation', async ({ page }) => {
    await page.goto('/');
    await expectPageIn(page, 'es');
    await expect(title(page)).toContainText('Ella lo cuenta.');
    await expect(page.getByText('69 USD en un solo pago')).toBeVisible();
    await expectAccessible(page);
    for (const path of ['/terms', '/privacy']) {
      await page.goto(path);
      await expect(page.getByText('Última actualización: agosto de 2025')).toBeVisible();
      await expect(page.getByText('prevalece el texto en inglés')).toBeVisible();
    }
    await page.goto('/support');
    await page.getByLabel('Asunto').selectOption({ label: 'Necesito ayuda' });
    await expect(page.getByLabel('Asunto')).toHaveValue('I need help');
  });

  test('her profile names months, places and languages in Spanish', async ({ page }) => {
    await signUp(page);
    await call(page, 'PATCH', '/user/settings', { locale: 'es', language: 'es-MX' });
    await page.goto('/profile');
    await expect(page.getByText('Este dispositivo tiene la hora de Nueva York.')).toBeVisible();
    await expect(page.getByLabel('El idioma que habla').locator(':checked')).toHaveText('Español (México)');
    const boxes = page.getByRole('group', { name: 'Fecha de nacimiento' }).getByRole('textbox');
    for (const [place, typed] of ['1.º', 'Enero', '1941'].entries()) await boxes.nth(place).fill(typed);
    await button(page, 'Guardar todos los ajustes').click();
    await expect(page.getByText('Sus ajustes están guardados.')).toBeVisible();
    expect(await account(page)).toMatchObject({ dateOfBirth: '1941-01-01' });
    await expectAccessible(page);
  });
});

test('the language picked before signing in holds, and becomes her account’s', async ({ page }) => {
  const { email } = await signUp(page);
  await forgetSignIn(page);
  await page.goto('/login');
  await button(page, 'español').click();
  await page.getByLabel('Correo electrónico').fill(email);
  await page.getByLabel('Contraseña', { exact: true }).fill(PASSWORD);
  await button(page, 'Iniciar sesión').click();
  await expect(button(page, 'Cerrar sesión')).toBeVisible();
  await expect.poll(async () => (await account(page)).locale).toBe('es');
  await page.goto('/profile');
  await expect(title(page)).toHaveText('Perfil');
});

test('her account’s language wins on another device', async ({ page }) => {
  const { email } = await signUp(page);
  await call(page, 'PATCH', '/user/settings', { locale: 'es' });
  await forgetSignIn(page);
  await page.goto('/login');
  await expectPageIn(page, 'en');
  await logIn(page, email);
  await expect(button(page, 'Cerrar sesión')).toBeVisible();
  await expectPageIn(page, 'es');
});

test('her screens follow the language she speaks, until she chooses otherwise on her profile', async ({ page }) => {
  await signUp(page);
  await page.goto('/profile');
  await page.getByLabel('The language you speak').selectOption('es-MX');
  await button(page, 'Save All Settings').click();
  await expect(page.getByLabel(SCREENS.es)).toHaveValue('es');

  await page.getByLabel(SCREENS.es).selectOption('English');
  await button(page, 'Guardar todos los ajustes').click();
  await expect(page.getByLabel(SCREENS.en)).toHaveValue('en');
  await expect(page.getByText('We kept what you had typed')).toBeHidden();
  expect(await account(page)).toMatchObject({ language: 'es-MX', locale: 'en' });
});

test('a relative chooses her language on her profile', async ({ page }) => {
  const email = newEmail();
  const author = await signUp(page);
  await call(page, 'POST', '/email/confirm', { token: tokenIn(await mailTo(page, author.email)) });
  await call(page, 'POST', '/family/members', { name: 'Anna', email });
  const invitation = await mailTo(page, email);
  await forgetSignIn(page);
  await call(page, 'POST', `/invitations/${tokenIn(invitation)}`);
  await page.goto('/profile');
  await page.getByLabel(SCREENS.en).selectOption('Español');
  await button(page, 'Save My Language').click();
  await expect(title(page)).toHaveText('Perfil');
  expect(await account(page)).toMatchObject({ locale: 'es' });
});

test('a giver prints the certificate in Spanish, and keeps her own language', async ({ page }) => {
  await signUp(page);
  const address = await buyGift(page);
  await page.getByLabel('Their name').fill('Abuela Inés');
  await button(page, 'Certificate in Spanish').click();

  const sheet = page.getByRole('region', { name: 'Tarjeta de regalo' });
  await expect(sheet).toContainText('Para Abuela Inés');
  const { host, origin } = new URL(address);
  await expect(sheet).toContainText(`${host}/open?lang=es`);
  const code = await sheet.getByText(/^REMINIS-/).textContent();
  const { data } = encode(`${origin}/open?gift_code=${code}&lang=es`, { ecc: 'M', border: 4 });
  const squares = (await sheet.getByRole('img').locator('path').getAttribute('d')).match(/\d+ \d+/g);
  expect(squares).toEqual(data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `${x} ${y}` : []))));
  await expectAccessible(page);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect(await (await page.request.get('/')).text()).toMatch(/<html lang="en/);

  await button(page.getByRole('main'), 'English').click();
  await expect(page.getByLabel('Their name')).toHaveValue('Abuela Inés');
  expect(await account(page)).toMatchObject({ locale: 'en' });

  await button(page, 'Certificate in Spanish').click();
  await page.getByRole('link', { name: 'Perfil' }).click();
  await expect(title(page)).toHaveText('Profile');
});

test('a gift is mailed in the language that was prepared for it', async ({ page }) => {
  const mother = newEmail();
  await buyGift(page);
  const language = page.getByLabel('Language of the gift');
  await expect(language).toHaveValue('en');
  await page.getByRole('link', { name: 'Set It Up' }).click();
  await page.getByLabel('The language they will speak').selectOption('es-MX');
  await button(page, 'Save Their Details').click();
  await expect(page.getByText('Details saved')).toBeVisible();
  await page.getByRole('link', { name: 'Back to Your Gift' }).click();
  await expect(language).toHaveValue('es');
  await page.getByLabel('Their email address').fill(mother);
  await button(page, 'Send It Now').click();

  await page.goto((await mailTo(page, mother, /regalo/)).link);
  await expect(button(page, 'Abrir mi regalo')).toBeVisible();
});
