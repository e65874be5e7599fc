import { expectAccessible } from './accessible';
import {
  button,
  call,
  expect,
  fillStages,
  forgetSignIn,
  issueCode,
  mailTo,
  newEmail,
  question,
  saveAnswer,
  signUp,
  test,
  testAlone,
} from './fixtures';

const heading = (page, name) => page.getByRole('heading', { name, level: 1 });
const signInLink = async (page, email) => (await mailTo(page, email, /link to log in/)).link;

test('Home opens on the stage she last answered in, and a reminder goes to its own', async ({ page }) => {
  await signUp(page);
  const [, second, third] = await call(page, 'GET', '/user/progress');
  await fillStages(page, 1, [third.id]);
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto('/');
  await expect(question(page)).toBeVisible();
  const rows = await page
    .getByRole('navigation', { name: 'Main' })
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.offsetTop));
  expect(new Set(rows).size).toBe(1);
  await expectAccessible(page);
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(third.name);

  await page.goto(`/?stage=${second.id}`);
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(second.name);
  await page.getByRole('button', { name: third.name }).click();
  await expect(question(page)).toBeFocused();
  await expect(button(page, 'Start Recording')).toBeInViewport();
});

test('a mailed link waits for her press, works once, and then offers a fresh one', async ({ page }) => {
  const { email } = await signUp(page);
  await forgetSignIn(page);
  await page.goto('/login?next=/chapters');
  await button(page, 'Email me a link').click();
  await expect(page.getByRole('alert')).toContainText('Please enter your email address');
  await page.getByLabel('Email Address').fill(email);
  await page.getByLabel('Email Address').press('Enter');
  await expect(page.getByText('Check Your Email')).toBeVisible();
  await expectAccessible(page);

  const link = await signInLink(page, email);
  await page.goto(link);
  await expect(heading(page, 'Welcome, Margaret')).toBeFocused();
  await expectAccessible(page);
  expect((await page.request.get('/api/auth/user')).status()).toBe(401);
  await page.reload();
  await button(page, 'Open Reminis').click();
  await expect(heading(page, 'Your Life Story Chapters')).toBeFocused();

  await forgetSignIn(page);
  await page.goto(link);
  await button(page, 'Email me a fresh link').click();
  await expect(page.getByText('A fresh link is on its way')).toBeVisible();
  await expectAccessible(page);
  await expect.poll(() => signInLink(page, email)).not.toBe(link);
  await page.goto(await signInLink(page, email));
  await button(page, 'Open Reminis').click();
  await expect(page).toHaveURL('/chapters');

  await page.goto('/sign-in?token=cut-short');
  await expect(heading(page, 'We Do Not Know This Link')).toBeFocused();
});

test('with no password, she confirms a deletion by a mailed link', async ({ page }) => {
  const email = newEmail();
  await call(page, 'POST', '/register', {
    firstName: 'Rose',
    lastName: 'Lind',
    email,
    accessCode: await issueCode(page),
  });
  await page.goto('/profile');
  await expect(page.getByRole('heading', { name: 'Add a Password' })).toBeVisible();
  await expect(page.getByLabel('Your Password')).toHaveCount(0);
  await button(page, 'Delete My Account').click();
  await button(page.getByRole('dialog'), 'Email me a link to confirm').click();
  await expect(page.getByText('15 minutes to finish').last()).toBeVisible();
  await expectAccessible(page);

  await page.goto(await signInLink(page, email));
  await button(page, 'Open Reminis').click();
  await button(page, 'Delete Everything').click();
  await expect(page.getByText('Your account has been deleted')).toBeVisible();
});

testAlone('a reminder opens her question and her draft, and other screens offer a full link', async ({ page }) => {
  const author = await signUp(page);
  const { question: asked } = await call(page, 'POST', '/memoir/next-question', {
    conversationId: `${author.id}.early-childhood`,
  });
  const draft = await call(page, 'POST', '/responses/draft', { questionId: asked.id });
  await call(page, 'PATCH', `/responses/${draft.id}/autosave`, { originalTranscript: 'It was snowing.' });
  await call(page, 'PATCH', '/user/settings', { timeZone: 'UTC', notificationTime: '12:00' });
  await forgetSignIn(page);
  await page.request.get(`/cdn-cgi/local/scheduled?time=${Date.parse('2100-01-01T12:00Z')}`);

  await page.goto((await mailTo(page, author.email, /A question for you/)).link);
  await button(page, 'Open Reminis').click();
  await expect(question(page)).toHaveText(asked.question);
  await expect(page.getByText('It was snowing.')).toBeVisible();
  await saveAnswer(page);

  await page.getByRole('link', { name: 'My Responses' }).click();
  await button(page, 'Email me a link').click();
  await expect(page.getByText('Check Your Email')).toBeVisible();
  await expectAccessible(page);
  await page.goto(await signInLink(page, author.email));
  await button(page, 'Open Reminis').click();
  await expect(heading(page, 'My Responses')).toBeFocused();
});

test('a relative has a profile of her own, and a code gives her a story', async ({ page }) => {
  const mother = await signUp(page);
  const token = new URL((await mailTo(page, mother.email)).link).searchParams.get('token');
  await call(page, 'POST', '/email/confirm', { token });
  const email = newEmail();
  await call(page, 'POST', '/family/members', { name: 'Ada', email });
  await forgetSignIn(page);
  await call(page, 'POST', `/invitations/${new URL((await mailTo(page, email)).link).searchParams.get('token')}`, {});

  await page.goto('/profile');
  await page.getByLabel('First Name').fill('Adaeze');
  await button(page, 'Save My Name').click();
  await expect(page.getByRole('heading', { name: 'Adaeze' })).toBeVisible();
  await expectAccessible(page);
  await page.goto(`/register?gift_code=${await issueCode(page, 'author', 'gift')}`);
  await button(page, 'Begin My Story').click();
  await expect(question(page)).toBeVisible();
});
