import { expectAccessible } from './accessible';
import { button, call, expect, mailTo, newEmail, routeOnce, signUp, test } from './fixtures';

const TOLD = 'We kept hens behind the house.\n\nFather drank too much and sang hymns.';
const tell = (page) => call(page, 'POST', '/responses', { questionId: 'childhood.hometown', originalTranscript: TOLD });
const KEPT = 'We kept what you had typed here.';

test('two paragraphs are saved together, a cut says what it does, and it can be undone', async ({ page }) => {
  await signUp(page, 'legacy');
  await tell(page);
  const { id: proofId } = await call(page, 'GET', '/print/proof');
  await call(page, 'POST', '/print/order', {
    proofId,
    name: 'M',
    street: '4 Quay',
    city: 'Cork',
    country: 'Ireland',
    phone: '1',
  });
  await page.goto('/preview');
  const book = page.getByRole('article');
  await book.getByText('We kept hens').click();
  await button(page, 'Edit This Paragraph').click();
  await page.getByLabel('The paragraph').fill('We kept bantams behind the house.');
  await expect(page.getByText('This takes words out of the book')).toBeHidden();
  await button(page, 'Next Paragraph').click();
  await button(page, 'Edit This Paragraph').click();
  await page.getByLabel('The paragraph').fill('Father sang hymns.');
  await expect(page.getByText('We will hold the order until a new proof is approved.')).toBeVisible();
  await page.getByLabel('Also hide the answer from my family').check();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(book).toContainText('We kept bantams behind the house.Father sang hymns.');
  expect(await call(page, 'GET', '/user/responses')).toMatchObject([{ visibility: 'book' }]);

  await button(page, 'Change the Book').click();
  await page.getByRole('dialog').getByRole('button', { name: /^Undo/ }).click();
  await expect(book).toContainText(TOLD.replace('\n\n', ''));
});

test('a paragraph that was being typed in the first release is still there', async ({ page }) => {
  const { id } = await signUp(page);
  await tell(page);
  const [story] = (await call(page, 'GET', '/book')).chapters[0].stories;
  await page.goto('/preview');
  await page.evaluate((key) => localStorage.setItem(key, '"We kept geese."'), `reminis:${id}:paragraph:${story.id} 0`);
  await page.getByRole('article').getByText('We kept hens').click();
  await expect(page.getByLabel('The paragraph')).toHaveValue('We kept geese.');
});

test('typing outlasts closing and reloading, and an older tab changes only what was typed in it', async ({ page }) => {
  await signUp(page, 'legacy');
  await tell(page);
  await page.goto('/preview');
  await button(page, 'Change the Book').click();
  await page.getByLabel('Dedication').fill('For Clare');
  await page.keyboard.press('Escape');
  await call(page, 'PATCH', '/book', { title: 'From another tab' });
  await button(page, 'Change the Book').click();
  await expect(page.getByText(KEPT)).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByRole('article')).toContainText(/From another tab.*For Clare/);

  await page.goto('/print');
  await page.getByLabel('Title').fill('Salt Air');
  await page.getByLabel('Garden').check();
  await page.getByLabel('Street address').fill('4 Harbor Road');
  await page.reload();
  await expect(page.getByLabel('Street address')).toHaveValue('4 Harbor Road');
  await expect(page.getByLabel('Garden')).toBeChecked();
  await button(page, 'Save Cover').click();
  await expect(page.getByText('The cover is saved.')).toBeVisible();
  expect(await call(page, 'GET', '/book')).toMatchObject({ title: 'Salt Air', cover: { design: 'garden' } });

  await page.goto('/profile');
  await page.getByLabel('First Name').fill('Peggy');
  await page.getByLabel('Current Password').fill('a secret word');
  await page.reload();
  await expect(page.getByLabel('First Name')).toHaveValue('Peggy');
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('a secret word');
  await button(page, 'Discard What I Typed').click();
  await expect(page.getByLabel('First Name')).toHaveValue('Margaret');
});

test('an act whose reply was lost is made once when she tries again', async ({ page, expectFailure }) => {
  expectFailure(/leave-out/);
  await signUp(page);
  await tell(page);
  await page.goto('/preview');
  await routeOnce(page, '**/leave-out', (route) => route.fetch().then(() => route.abort()));
  await page.getByRole('article').getByText('We kept hens').click();
  await button(page, 'Leave Out').click();
  await expect(page.getByText('We could not reach Reminis')).toBeVisible();
  await button(page, 'Leave Out').press('Enter');
  await expect(page.getByText('Left out. You can put it back')).toBeVisible();
  expect(await call(page, 'GET', '/book/changes')).toHaveLength(1);
  await button(page, 'Undo').click();
  await expect(page.getByRole('article')).toContainText('We kept hens');
});

test('a draft from any screen is listed in My Responses', async ({ page }) => {
  await signUp(page);
  const [{ question }] = await call(page, 'GET', '/book/short/questions');
  const { id } = await call(page, 'POST', '/responses/draft', { questionId: question.id });
  await call(page, 'PATCH', `/responses/${id}/autosave`, { originalTranscript: 'Half a thought' });
  await page.goto('/responses');
  await expect(page.getByRole('article', { name: question.question })).toContainText('Half a thought');
});

test('her steward’s open page follows what she hides, and she can undo what the steward did', async ({
  page,
  browser,
  baseURL,
}) => {
  const author = await signUp(page);
  await call(page, 'POST', '/email/confirm', {
    token: new URL((await mailTo(page, author.email)).link).searchParams.get('token'),
  });
  const answer = await tell(page);
  const email = newEmail();
  await call(page, 'POST', '/family/members', { name: 'Clare', email });
  const clare = await browser.newPage({ baseURL });
  await call(clare, 'POST', `/invitations/${new URL((await mailTo(page, email)).link).searchParams.get('token')}`);
  const [{ id: memberId }] = (await call(page, 'GET', '/family')).members;
  await call(page, 'PUT', '/family/steward', { memberId });
  await call(clare, 'PATCH', `/book/stories/${answer.id}?story=${author.id}`, { paragraph: 1, text: '' });

  await page.goto('/family');
  await expect(page.getByText('Father drank too much and sang hymns.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByText('Undone', { exact: true })).toBeVisible();

  await clare.clock.install();
  await clare.goto(`/steward/${author.id}`);
  const seen = (text) => async () => {
    await clare.clock.runFor(5000);
    return clare.getByText(text).isVisible();
  };
  await expect.poll(seen('Father drank too much')).toBe(true);
  await call(page, 'PATCH', `/responses/${answer.id}/visibility`, { visibility: 'private' });
  await expect.poll(seen('There are no stories in the book yet')).toBe(true);
  await call(page, 'DELETE', `/family/members/${memberId}`);
  await expect.poll(seen('This book is not open to you')).toBe(true);
  await clare.close();
});
