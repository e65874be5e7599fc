import { quiet, tellAloud } from '../recorded';
import { expectAccessible } from './accessible';
import { button, call, expect, forgetSignIn, mailTo, newEmail, signUp, test } from './fixtures';

const STORIES = [
  ['early-childhood.birthplace', 'Over the Bakery', 'I was born over the bakery.'],
  ['childhood.hometown', 'By the Sea', 'We lived by the sea. Father gambled away the orchard at cards.'],
  ['childhood.chores', 'The Hens', 'I fed the hens each day.'],
];

test.use({ viewport: { width: 390, height: 800 } });

async function review(page, name) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
  await expectAccessible(page);
}

test('she listens to the whole book, keeps her place as it changes, and her daughter hears her share', async ({
  page,
  expectFailure,
}) => {
  test.slow();
  const author = await signUp(page);
  const open = async (path?) => {
    if (path) await page.goto(path);
    await button(page, 'Listen to the whole book').click();
  };
  const sound = (property) => page.locator('audio[src*=audiobook]').evaluate((audio, name) => audio[name], property);
  const playsPast = (seconds) => expect.poll(() => sound('currentTime'), { timeout: 20_000 }).toBeGreaterThan(seconds);
  const nowPlaying = page.getByRole('timer').locator('..');

  await call(page, 'POST', '/responses', {
    questionId: 'early-childhood.bedtime',
    originalTranscript: 'I slept in a drawer.',
  });
  await open('/preview');
  await expect(page.getByText('There is nothing to hear yet.')).toContainText('1 story with no recording');
  await review(page, 'nothing');

  const ids = [];
  for (const [questionId, title, text] of STORIES) {
    ids.push(await tellAloud((...given) => call(page, ...given), author.id, { questionId, text, sound: quiet(120) }));
    await call(page, 'PUT', `/book/stories/${ids.at(-1)}/title`, { title });
  }
  await call(page, 'PATCH', `/book/stories/${ids[1]}`, {
    paragraph: 0,
    was: STORIES[1][2],
    text: 'We lived by the sea.',
  });

  await test.step('she picks a chapter, and goes back', async () => {
    await open('/preview');
    await page.getByRole('button', { name: /^2\. Childhood/ }).click();
    await playsPast(124);
    await expect(nowPlaying).toContainText('The Hens');
    await button(page, 'Pause').click();
    const paused = await sound('currentTime');
    await review(page, 'player');
    await button(page, 'Back 30 Seconds').click();
    await expect.poll(() => sound('currentTime')).toBeCloseTo(paused - 30, 0);
    await button(page, 'Previous Story').click();
    await expect(nowPlaying).toContainText('Over the Bakery0:00');
    await button(page, 'Next Story').click();
  });

  await test.step('she lets the cut story in, which moves her story but not her place', async () => {
    await page.getByRole('button', { name: 'Let It In' }).click();
    await button(page, 'Let It Be Heard').click();
    await expect(page.getByText('In the audiobook, as it was told.')).toBeVisible();
    await open('/preview');
    await expect(nowPlaying).toContainText('The Hens0:00');
    await button(page, 'Continue Listening').click();
    await playsPast(245);
  });

  await test.step('a change made elsewhere does not stop her', async () => {
    expectFailure(/409.*audiobook/);
    await open('/preview');
    await expect(nowPlaying).toContainText('The Hens');
    await call(page, 'POST', `/book/stories/${ids[0]}/leave-out`);
    await button(page, 'Continue Listening').click();
    await playsPast(122);
    expect(await sound('duration')).toBeCloseTo(244.5, 0);
    await expect(nowPlaying).toContainText('The Hens');
    const saved = page.waitForEvent('download');
    await button(page, 'Download Audiobook').click();
    expect((await saved).suggestedFilename()).toBe('My_Audiobook.mp3');
  });

  await test.step('her daughter hears only what is shared', async () => {
    const email = newEmail();
    const tokenIn = ({ link }) => link.match(/\w{30,}/)[0];
    await call(page, 'PATCH', `/responses/${ids[2]}/visibility`, { visibility: 'book' });
    await call(page, 'POST', '/email/confirm', { token: tokenIn(await mailTo(page, author.email, /confirm/i)) });
    await call(page, 'POST', '/family/members', { name: 'Anna', email });
    await forgetSignIn(page);
    await page.goto((await mailTo(page, email)).link);
    await button(page, 'Join and See the Stories').click();
    await open();
    await button(page, 'Play the Book').click();
    await playsPast(0.5);
    expect(await sound('duration')).toBeCloseTo(123, 0);
    await expect(page.getByText('Stories with words cut')).toBeHidden();
    await review(page, 'family');
  });
});
