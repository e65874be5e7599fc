import { standInDictation } from './dictation';
import {
  button,
  call,
  expect,
  issueCode,
  question,
  saveAnswer,
  savedTexts,
  signUp,
  test,
  typeAnswer,
} from './fixtures';
import { standInVoice } from './voice';

const SIZES = [
  { width: 1180, height: 740 },
  { width: 820, height: 1100 },
  { width: 390, height: 700 },
];
const LONGEST_READ_BACK =
  'I remember the winter that the river came up over the bottom field and into the long barn where Father kept the threshing machine and the harness. It was a sight.';

test('the question and Start Recording need no scrolling, however long the question', async ({ page }) => {
  await signUp(page);
  const { id } = (await call(page, 'GET', '/life-stages/early-childhood/questions'))[0];
  for (const told of ['', LONGEST_READ_BACK, 'Our baby daughter Anne only lived for three days.']) {
    const questionId = told === LONGEST_READ_BACK ? id : 'early-childhood.bedtime';
    if (told) await call(page, 'POST', '/responses', { questionId, originalTranscript: told });
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await page.goto('/');
      const near = [
        question(page),
        button(page, 'Start Recording'),
        page.getByRole('link', { name: /^(Chapters|Family)$/ }).last(),
      ];
      for (const part of near) await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      told ? 'Welcome back, Margaret' : 'Welcome, Margaret',
    );
  }
});

test('from the gift mail’s button to a saved story takes five presses and her name', async ({ page }) => {
  const dictation = await standInDictation(page);
  await page.goto(`/register?gift_code=${await issueCode(page, 'author', 'gift')}#to=edna.${Date.now()}%40example.com`);
  await page.getByLabel('First Name').fill('Edna');
  await page.getByLabel('Last Name').fill('Marsh');
  await button(page, 'Create Account').click();
  await button(page, 'Start Recording').click();
  await dictation.say('we lived over the bakery');
  await button(page, 'Stop').click();
  await saveAnswer(page);
  expect(await savedTexts(page)).toEqual(['We lived over the bakery.']);
});

test('after violence she chooses who may read it, and then steers', async ({ page }) => {
  await signUp(page);
  await page.goto('/');
  await typeAnswer(page, 'My father beat me with his belt.');
  await saveAnswer(page);
  await expect(page.getByText('That should never have happened.')).toBeVisible();
  await page.getByRole('radio', { name: /Only me/ }).click();
  await expect.poll(async () => (await call(page, 'GET', '/user/responses'))[0].visibility).toBe('private');
  await button(page, 'Not now').click();
  await button(page, 'Something lighter').click();
  await expect(question(page)).toContainText('play');
  await button(page, 'I have a story of my own').click();
  await expect(question(page)).toHaveText('A story of my own');
  await typeAnswer(page, 'In 1958 we got a goat.');
  await saveAnswer(page);
  await button(page, 'Tell more about this').click();
  await expect(question(page)).toContainText('What happened next?');
});

test('she corrects her people and years, and takes a removal back', async ({ page }) => {
  await signUp(page);
  const originalTranscript = 'I was born in 1941 in Leeds. My sister Ruth came next.';
  await call(page, 'POST', '/responses', { questionId: 'early-childhood.birthplace', originalTranscript });
  await page.goto('/names');
  await expect(page.getByRole('button', { name: 'Change Born in 1941, in Leeds' })).toBeVisible();
  await button(page, 'Change Ruth').click();
  await page.getByLabel('Has died').check();
  await button(page, 'Save').click();
  await expect(page.getByText('Your sister · Has died')).toBeVisible();
  await button(page, 'Change Ruth').click();
  await button(page, 'Remove From This Page').click();
  await expect(button(page, 'Change Ruth')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(page.getByText('Your sister · Has died')).toBeVisible();
});

test.describe('a hands-free sitting', () => {
  async function sit(page) {
    const [dictation, voice] = [await standInDictation(page), await standInVoice(page)];
    await signUp(page);
    await page.goto('/talk');
    await button(page, 'Start Talking').click();
    const say = async (...phrases) => {
      await expect(page.getByText('Listening.')).toBeVisible({ timeout: 20_000 });
      for (const phrase of phrases) await dictation.say(phrase);
      await expect(page.getByText('Listening.')).toBeHidden({ timeout: 20_000 });
    };
    return { say, voice };
  }

  test('obeys her commands, and keeps them out of her book', async ({ page }) => {
    const { say, voice } = await sit(page);
    await say('say that again');
    await say('we lived over the bakery', 'next question');
    await say('not now');
    await say('i took a shilling from the till', 'keep that private');
    await say("that's enough for today");
    await expect(page.getByRole('heading', { name: '1 story added to your book' })).toBeVisible();
    await expect(page.getByText('1 story is kept private')).toBeVisible();
    const told = (await call(page, 'GET', '/user/responses')).map((one) => [one.originalTranscript, one.visibility]);
    expect(told).toEqual([
      ['We lived over the bakery.', 'family'],
      ['I took a shilling from the till.', 'private'],
    ]);
    const { said, overheard } = await voice.log();
    expect(said.filter((text) => text === said[1])).toHaveLength(2);
    expect(overheard).toEqual([]);
  });

  test('loses nothing when the network drops, and goes on when it is back', async ({
    page,
    context,
    expectFailure,
  }) => {
    expectFailure(/ERR_INTERNET_DISCONNECTED/);
    const { say } = await sit(page);
    await expect(page.getByText('Listening.')).toBeVisible();
    await context.setOffline(true);
    await say('we lived over the bakery', 'next question');
    await expect(page.getByText('Waiting for the connection.')).toBeVisible({ timeout: 20_000 });
    await context.setOffline(false);
    await say("that's enough for today");
    await expect(page.getByText('We lived over the bakery.')).toBeVisible();
  });
});
