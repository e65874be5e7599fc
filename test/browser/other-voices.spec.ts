import { randomUUID } from 'node:crypto';
import { expectAccessible } from './accessible';
import { button, call, expect, failOnce, fillStages, mailTo, newEmail, signUp, test } from './fixtures';
import { setPace } from './pace';

const ON_STORY = 'She still had that hat when I was small.';
const ON_HER = 'Mom sang at the sink, always off key.';
const PHONE = { width: 390, height: 844 };

const tokenIn = ({ link }) => new URL(link).searchParams.get('token');

/** Chromium's own stand-in only beeps, too briefly to pass for speech. This one hums for a second in every two. */
function standInMicrophone() {
  navigator.mediaDevices.getUserMedia = async () => {
    const audio = new AudioContext();
    const [tone, volume, microphone] = [
      audio.createOscillator(),
      audio.createGain(),
      audio.createMediaStreamDestination(),
    ];
    for (let second = 0; second < 120; second++) volume.gain.setValueAtTime(second % 2 ? 0.3 : 0.002, second);
    tone.connect(volume).connect(microphone);
    tone.start();
    return microphone.stream;
  };
}

async function review(page, name) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
  await expectAccessible(page);
}

test('a daughter records a recollection, and her mother puts it in the book', async ({ page: mother, browser }) => {
  test.slow();
  await mother.setViewportSize(PHONE);
  const author = await signUp(mother);
  await call(mother, 'POST', '/email/confirm', { token: tokenIn(await mailTo(mother, author.email)) });
  await fillStages(mother, 1, ['childhood']);
  await call(mother, 'PUT', '/listening');
  const email = newEmail();
  await call(mother, 'POST', '/family/members', { name: 'Anna', email });

  const extraHTTPHeaders = { 'cf-connecting-ip': `client-${randomUUID()}` };
  const abroad = await browser.newContext({ viewport: PHONE, extraHTTPHeaders });
  await setPace(abroad);
  const daughter = await abroad.newPage();
  const crashes = [];
  daughter.on('pageerror', (error) => crashes.push(error.stack));
  await call(daughter, 'POST', `/invitations/${tokenIn(await mailTo(mother, email))}`);
  const story = daughter.getByRole('article');
  const hers = daughter.getByRole('region', { name: 'Your Recollections' });
  const words = story.getByLabel('Your recollection');

  await test.step('she records and corrects it, and neither a failed send nor a reload loses it', async () => {
    await daughter.addInitScript(standInMicrophone);
    // The test's server has no transcriber.
    await abroad.route('**/api/site', async (route) =>
      route.fulfill({ json: { ...(await (await route.fetch()).json()), transcription: true } }),
    );
    await abroad.route('**/voice-phrase', (route) => route.fulfill({ json: { text: 'She still had that cat.' } }));
    await daughter.goto(`/family/${author.id}`);
    await button(story, 'Add What You Remember').click();
    await button(story, 'Record It').click();
    await expect(story.getByRole('timer')).toHaveText(/0:(?!0[012])\d\d/);
    await button(story, 'Stop Recording').click();
    await expect(button(story, 'Send Recollection')).toBeVisible();
    await expect(words).toHaveValue(/^She still had that cat/);
    await words.fill(ON_STORY);
    await failOnce(daughter, '/circles/*/voices');
    await button(story, 'Send Recollection').click();
    await expect(story.getByText('We could not send your recollection')).toBeVisible();
    await daughter.reload();
    await expect(words).toHaveValue(ON_STORY);
    await expect(button(story, 'Play')).toBeVisible();
    await review(daughter, 'kept');
    await button(story, 'Send Recollection').click();
    await expect(hers.getByText(ON_STORY, { exact: true })).toBeVisible();
    await expect(button(story, 'Add What You Remember')).toBeFocused();
  });

  await test.step('she types one about her mother', async () => {
    await button(hers, 'Add a Recollection').click();
    await hers.getByLabel('Your recollection').fill(ON_HER);
    await button(hers, 'Send Recollection').click();
    await expect(hers.getByText('Waiting', { exact: true })).toHaveCount(2);
    await expect(button(hers, 'Add a Recollection')).toBeVisible();
    await review(daughter, 'sent');
  });

  await test.step('her mother hears it, accepts both, and reads them in her book', async () => {
    await mailTo(mother, author.email, /Anna has sent a recollection/);
    await mother.goto('/family');
    const voices = mother.getByRole('region', { name: 'Other Voices' });
    await button(voices, 'Play').click();
    await expect.poll(() => voices.locator('audio').evaluate((audio) => audio.currentTime)).toBeGreaterThan(0);
    await review(mother, 'to-accept');
    for (const text of [ON_STORY, ON_HER]) {
      const row = voices.getByRole('listitem').filter({ hasText: text });
      await row.getByRole('button', { name: 'Put in My Book' }).click();
      await expect(row.getByText('In your book', { exact: true })).toBeVisible();
    }
    await mother.goto('/preview');
    await expect(mother.locator('#chapter-1').getByRole('figure', { name: 'Anna remembers' })).toContainText(ON_STORY);
    await expect(mother.locator('#voices').getByRole('figure', { name: 'Anna remembers' })).toContainText(ON_HER);
    await review(mother, 'book');
  });

  await test.step('its code plays until she withdraws it', async () => {
    const { listenUrl } = (await call(mother, 'GET', '/book')).chapters[0].stories[0].voices[0];
    const scanner = await abroad.newPage();
    await scanner.goto(listenUrl);
    await expect(scanner.getByRole('heading', { name: 'Hear Anna Tell It' })).toBeVisible();
    await review(scanner, 'listen');
    await hers.getByRole('listitem').filter({ hasText: ON_STORY }).getByRole('button', { name: 'Withdraw' }).click();
    await button(daughter.getByRole('dialog'), 'Withdraw It').click();
    await expect(hers.getByRole('listitem')).toHaveCount(1);
    await scanner.reload();
    await expect(scanner.getByText('This recording is not available')).toBeVisible();
  });
  expect(crashes).toEqual([]);
  await abroad.close();
});
