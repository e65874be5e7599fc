import { expectAccessible } from './accessible';
import { button, call, expect, signUp, testAlone as test } from './fixtures';
import { standInVoice } from './voice';

// The practice telephone rings for every call on its site, so each test has a site of its own.
const NUMBER = '(202) 555-0149';

test.use({ viewport: { width: 390, height: 844 } });

const words = (page) => page.getByRole('log', { name: 'What Reminis says' });
const outcomes = async (page) => (await call(page, 'GET', '/phone')).calls.map(({ outcome }) => outcome);
/** Chromium's microphone beeps twice a second, which in this long is enough to count as a voice. */
const speak = (page) => expect(page.getByRole('heading', { name: /Speak now \(([4-9]|\d\d+) s/ })).toBeVisible();

async function openTelephone(page) {
  const voice = await standInVoice(page);
  await signUp(page);
  await call(page, 'PUT', '/phone', { phoneNumber: NUMBER, days: [], hour: 10 });
  await page.goto('/practice-phone');
  await expect(page.getByRole('heading', { name: 'Waiting for a call' })).toBeVisible();
  return voice;
}

async function dialFrom(page, number) {
  await page.getByLabel('Number to call from').fill(number);
  await button(page, 'Call Reminis').click();
}

/** The greeting waits only twenty seconds for a key. */
async function begin(page) {
  await expect(words(page)).toContainText('Hello, Margaret.');
  await button(page, '1').click();
}

test('a call rings out, the next is answered, and hanging up in mid-answer keeps the recording', async ({
  page,
  site,
}) => {
  const voice = await openTelephone(page);
  await expectAccessible(page);
  await call(page, 'POST', '/phone/calls');
  await expect(page.getByText('The call is for +12025550149.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Let It Ring Out').click();
  await expect(page.getByRole('heading', { name: 'Waiting for a call' })).toBeVisible();
  expect(await outcomes(page)).toEqual(['no-answer']);

  await call(page, 'POST', '/phone/calls');
  await button(page, 'Answer').click();
  await begin(page);
  await speak(page);
  const question = await words(page).getByRole('paragraph').last().textContent();
  expect((await voice.log()).said.at(-1)).toBe(question);
  await expectAccessible(page);
  await button(page, 'Hang Up').click();
  await expect(page.getByText('The call has ended')).toBeVisible();
  await expectAccessible(page);

  expect(await outcomes(page)).toEqual(['talked', 'no-answer']);
  const lengths = async () => (await call(page, 'GET', '/recordings')).map(({ seconds }) => seconds >= 4);
  await expect.poll(lengths).toEqual([true]);
  expect(question).toContain((await call(page, 'GET', '/recordings'))[0].questionText);
  const files = site.open('r2');
  const atExchange = files.prepare("select key from _mf_objects where key like 'practice-phone/%'");
  await expect.poll(() => atExchange.all()).toEqual([]);
  files.close();
});

test('a stranger is told where to get help, and she calls in with her PIN and finishes by a key', async ({
  page,
  expectFailure,
}) => {
  expectFailure(/400.*dev\/phone\/calls$/);
  await openTelephone(page);
  await dialFrom(page, '12');
  await expect(page.getByText('That is not a phone number that we can call.').first()).toBeVisible();
  await dialFrom(page, '202 555 0177');
  await expect(page.getByText(/The last that you heard.*We do not know the number.*\/support/)).toBeVisible();

  await call(page, 'PUT', '/phone/pin', { pin: '4471' });
  await dialFrom(page, NUMBER);
  await begin(page);
  await expect(words(page)).toContainText('Please enter your PIN.');
  for (const key of '4471') await button(page, key).click();
  await speak(page);
  await button(page, '3').click();
  await expect(page.getByText(/The last that you heard.*That is all for today/)).toBeVisible();
  await expect.poll(() => call(page, 'GET', '/recordings')).toHaveLength(1);
  expect(await call(page, 'GET', '/phone')).toMatchObject({ held: [], calls: [{ outcome: 'talked', dialled: false }] });
});

test('ten seconds of silence bring the question again', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = async () => new AudioContext().createMediaStreamDestination().stream;
  });
  await openTelephone(page);
  await dialFrom(page, NUMBER);
  await begin(page);
  await expect(words(page)).toContainText('I did not hear anything.', { timeout: 90_000 });
  await button(page, 'Hang Up').click();
  await expect(page.getByText('The call has ended')).toBeVisible();
  expect(await call(page, 'GET', '/recordings')).toEqual([]);
});
