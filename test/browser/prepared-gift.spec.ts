import { expectAccessible } from './accessible';
import {
  button,
  call,
  expect,
  failOnce,
  mailTo,
  newEmail,
  question,
  saveAnswer,
  savedTexts,
  test,
  typeAnswer,
} from './fixtures';

test.use({ viewport: { width: 390, height: 844 } });

async function buyGift(page, email) {
  await page.goto('/gift');
  await page.goto(await page.locator('a[href$="checkout?kind=gift"]').first().getAttribute('href'));
  await page.getByLabel('Your email address').fill(email);
  await button(page, 'Pretend to Pay').click();
  await expect(page.getByText('Payment successful!').first()).toBeVisible();
  const mail = await mailTo(page, email, /gift code/);
  await page.goto(mail.link);
  return mail;
}

async function look(page, name) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
  await expectAccessible(page);
}

test('a daughter sets a gift up, and her mother is asked its first question with one press', async ({
  page,
  expectFailure,
}) => {
  test.slow();
  expectFailure(/prepared/);
  const [daughter, mother] = [newEmail(), newEmail()];
  const { link } = await buyGift(page, daughter);
  await page.getByLabel('Your name').fill('Nora');
  await page.getByLabel('Your message').fill('Happy birthday, Mom. Tell us everything.');
  await button(page, 'Save Message').click();
  await expect(page.getByText('Message saved')).toBeVisible();
  const pictures = [];
  for (const part of [page.getByRole('img', { name: /QR code/ }), page.getByRole('heading', { level: 1 })]) {
    pictures.push({ name: `${pictures.length}.png`, mimeType: 'image/png', buffer: await part.screenshot() });
  }
  await page.getByRole('link', { name: 'Set It Up' }).click();

  await page.getByLabel('Their first name').fill('Rose');
  await page.getByLabel('Their last name').fill('Lind');
  await page.getByLabel('Month').fill('March');
  await page.getByLabel('Day', { exact: true }).fill('14');
  await page.getByLabel('Year').fill('1941');
  await page.getByLabel('The language they will speak').selectOption('en-GB');
  await failOnce(page, '/certificate/-/prepared');
  await button(page, 'Save Their Details').click();
  await expect(page.getByText('Could not save their details').first()).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Their first name')).toHaveValue('Rose');
  await button(page, 'Save Their Details').click();
  await expect(page.getByText('Details saved')).toBeVisible();
  for (const [name, relation] of [
    ['Ruth', 'sister'],
    ['Hal', 'friend'],
  ]) {
    await page.getByLabel('Person’s name').fill(name);
    await page.getByLabel('Who this is to them').selectOption(relation);
    await button(page, 'Add This Person').click();
    await expect(page.getByLabel('Person’s name')).toHaveValue('');
  }
  await page
    .locator('input[type=file]')
    .setInputFiles([{ name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('no picture') }, ...pictures]);
  await expect(page.getByText('Could not add notes.jpg')).toBeVisible();
  await page.getByLabel('Show a photo with it').selectOption('Photo 1');
  for (const text of ['Who is in this picture?', 'How did you meet Dad?']) {
    await page.getByLabel('Your question').fill(text);
    await button(page, 'Add This Question').click();
    await expect(page.getByLabel('Your question')).toHaveValue('');
  }
  await look(page, 'prepare');
  await page.getByRole('link', { name: 'Back to Your Gift' }).click();
  await page.getByLabel('Their email address').fill(mother);
  await button(page, 'Send It Now').click();

  const gift = await mailTo(page, mother, /Nora has sent you a gift/);
  await page.goto(gift.link);
  await expect(page.getByRole('heading', { name: 'Hello, Rose' })).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await look(page, 'open');
  await button(page, 'Open My Gift').click();
  await expect(question(page)).toHaveText('Who is in this picture?');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Welcome, Rose');
  await page.getByRole('checkbox', { name: /Hal/ }).uncheck();
  await look(page, 'home');
  await button(page, 'Keep What Is Ticked').click();
  await page.getByRole('radio', { name: /as my helper/ }).check();
  await look(page, 'giver');
  await button(page, 'Save My Choice').click();
  await expect(page.getByText('Nora is invited.')).toBeVisible();
  await mailTo(page, daughter, /Rose Lind would like to share/);
  expect(await call(page, 'GET', '/auth/user')).toMatchObject({
    emailConfirmed: true,
    dateOfBirth: '1941-03-14',
    language: 'en-GB',
  });
  expect((await call(page, 'GET', '/people-and-years')).people).toMatchObject([{ name: 'Ruth' }]);
  await typeAnswer(page, 'That is our old house.');
  await saveAnswer(page);
  expect(await savedTexts(page)).toEqual(['That is our old house.']);
  await expect(question(page)).toHaveText('How did you meet Dad?');

  await page.goto(gift.link);
  await expect(question(page)).toHaveText('How did you meet Dad?');
  await page.goto(link.replace('/certificate', '/prepare'));
  await expect(page.getByText('This gift has already been redeemed.')).toBeVisible();
  await page.context().clearCookies();
  await page.goto(gift.link);
  await button(page, 'Email Me a Link').click();
  await expect(page.getByText('Please check your email')).toBeVisible();
  await look(page, 'opened');
  await mailTo(page, mother, /Your link to log in/);
});

test('a printed gift that nobody set up asks only for her name and address', async ({ page, expectFailure }) => {
  expectFailure(/opening\/look/);
  const { text } = await buyGift(page, newEmail());
  await expect(page.getByRole('region', { name: 'Gift certificate' })).toContainText('/open');
  await page.goto('/open');
  await page.getByLabel('Gift Code').fill('wrong');
  await button(page, 'Find My Gift').click();
  await expect(page.getByText(/Invalid gift code/).first()).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Gift Code').fill(text.match(/REMINIS-[\w-]+/)[0].toLowerCase());
  await button(page, 'Find My Gift').click();
  await page.getByLabel('Your first name').fill('Edna');
  await page.getByLabel('Your email address').fill(newEmail());
  await look(page, 'form');
  await button(page, 'Open My Gift').click();
  await expect(question(page)).toBeVisible();
  await expect(page.getByText('Please confirm your email address')).toBeVisible();
});
