import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { signatureOf } from '../../worker/phone/signature';
import { ADMIN_TOKEN, startServer } from '../server';
import { expectAccessible } from './accessible';
import { button, call, expect, mailTo, newEmail, signUp, test } from './fixtures';

const PHONE = { width: 390, height: 844 };
const TOKEN = 'a'.repeat(32);
const link = (page, name) => page.getByRole('link', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name });

/** Three seconds of a hum, as a telephone's WAV. */
function hum() {
  const samples = Int16Array.from({ length: 24_000 }, (_, at) => 8000 * Math.sin(at / 4));
  const header = Buffer.from(
    '524946460000000057415645666d74201000000001000100401f0000803e0000020010006461746100000000',
    'hex',
  );
  header.writeUInt32LE(36 + samples.byteLength, 4);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

/** A site of its own, with just enough of Twilio to bring these screens to each state. */
const testCalls = test.extend({
  exchange: async ({ browserName: _ }, use) => {
    const dialled = [];
    const twilio = createServer(async (request, reply) => {
      if (request.url.includes('/Recordings/')) return reply.end(hum());
      if (request.method !== 'POST') return reply.writeHead(404).end();
      const CallSid = `CA${dialled.length}`;
      dialled.push({ CallSid, ...Object.fromEntries(new URLSearchParams(await text(request))) });
      reply.end(JSON.stringify({ sid: CallSid, status: 'queued', duration: null, price: null }));
    }).listen(0, '127.0.0.1');
    await once(twilio, 'listening');
    const site = await startServer({
      TWILIO_ACCOUNT_SID: `AC${'0'.repeat(32)}`,
      TWILIO_AUTH_TOKEN: TOKEN,
      TWILIO_NUMBER: '+12025550100',
      TWILIO_API_URL: `http://127.0.0.1:${twilio.address().port}`,
    });
    await use({ address: site.address, dialled });
    await site.stop();
    twilio.close();
  },
  baseURL: ({ exchange }, use) => use(exchange.address),
});

/** Resolves with the addresses in the reply, by attribute. */
async function hook(url, fields) {
  const body = new URLSearchParams(fields);
  const headers = { 'x-twilio-signature': signatureOf(TOKEN, url, body) };
  const reply = await fetch(url, { method: 'POST', body, headers });
  expect(reply.status).toBe(200);
  const found = [...(await reply.text()).matchAll(/(\w+)="(http[^"]+)"/g)];
  return Object.fromEntries(found.map(([, name, address]) => [name, address.replaceAll('&amp;', '&')]));
}

async function pickUp({ Url, StatusCallback, CallSid }, Digits) {
  await hook((await hook(Url, { CallSid })).action, { CallSid, Digits });
  await hook(StatusCallback, { CallSid, CallStatus: 'completed', CallDuration: '100' });
}

async function ringInAndAnswer({ address }, CallSid) {
  const hooks = `${address}/api/phone/twilio`;
  const greeting = await hook(`${hooks}/incoming`, { CallSid, From: '+12125550123' });
  const asked = await hook(greeting.action, { CallSid, Digits: '1' });
  await hook(asked.recordingStatusCallback, { CallSid, RecordingSid: `RE${CallSid}`, RecordingStatus: 'completed' });
  await hook(`${hooks}/status`, { CallSid, CallStatus: 'completed', CallDuration: '30' });
}

async function review(page, name) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
  await expectAccessible(page);
}

const heldCount = (page) =>
  expect.poll(async () => (await call(page, 'GET', '/phone')).held.filter((one) => one.seconds).length);

test.use({ viewport: PHONE });

testCalls(
  'she gives her number, is called, misses three calls and stops them',
  async ({ page, exchange, expectFailure }) => {
    test.slow();
    expectFailure(/400.*\/api\/phone(\/pin)?$/);
    const author = await signUp(page);
    await page.goto('/');
    await link(page, 'Tell It by Telephone').click();
    await page.getByLabel('Your phone number').fill('555 0123');
    await button(page, 'Save Number').click();
    await expect(page.getByLabel('Your phone number')).toHaveAccessibleDescription(/with its area code\.$/);
    await review(page, 'fault');
    await page.getByLabel('Your phone number').fill('(212) 555 0123');
    await button(page, 'Save Number').click();
    await button(page, 'Call Me').click();
    await expect(page.getByText('A call is under way')).toBeVisible();
    expect(exchange.dialled).toMatchObject([{ To: '+12125550123' }]);
    await pickUp(exchange.dialled[0], '1');
    await expect(page.getByText('You have agreed')).toBeVisible();
    await expect(region(page, 'Last Calls')).toContainText('We called · 2 minutes');

    await ringInAndAnswer(exchange, 'CAin');
    await heldCount(page).toBe(1);
    await page.goto('/');
    await link(page, 'Listen and Accept').click();
    await page.getByLabel('Tuesday').check();
    await page.getByLabel('Friday').check();
    await page.getByLabel('Time', { exact: true }).selectOption('3:00 PM');
    await button(page, 'Save Days and Time').click();
    await expect(page.getByText('We call every Tuesday and Friday at 3:00 PM')).toBeVisible();
    await page.getByLabel('A PIN').fill('12');
    await button(page, 'Save PIN').click();
    await expect(page.getByRole('textbox', { name: 'A PIN' })).toHaveAccessibleDescription(/A PIN is 4 digits/);
    await page.getByRole('textbox', { name: 'A PIN' }).fill('19 41');
    await button(page, 'Save PIN').click();
    await expect(page.getByText('You have a PIN')).toBeVisible();
    await review(page, 'hers');
    await page.getByRole('button', { name: /^Delete/ }).click();
    await button(page, 'Delete Answer').click();
    await expect(region(page, 'Waiting to Be Accepted')).toBeHidden();
    await heldCount(page).toBe(0);

    for (let missed = 0; missed < 3; missed++) {
      await call(page, 'POST', '/phone/calls');
      const { StatusCallback, CallSid } = exchange.dialled.at(-1);
      await hook(StatusCallback, { CallSid, CallStatus: 'no-answer' });
    }
    await expect(page.getByText('The regular calls are paused')).toBeVisible();
    await review(page, 'paused');
    await button(page, 'Start the Calls Again').click();
    await expect(page.getByText('We call every Tuesday')).toBeVisible();
    await call(page, 'POST', '/phone/calls');
    await pickUp(exchange.dialled.at(-1), '9');
    await expect(page.getByText('You have stopped all calls')).toBeVisible();
    await expect(page.getByLabel('Tuesday')).not.toBeChecked();

    await page.goto('/profile');
    await expect(link(page, 'Tell It by Telephone')).toBeVisible();
    await page.goto('/privacy');
    await expect(page.getByText('Twilio carries our calls')).toBeVisible();
    await page.goto('/admin?section=calls');
    await page.getByLabel('Admin token', { exact: true }).fill(ADMIN_TOKEN);
    await button(page, 'Open Console').click();
    await expect(page.getByRole('article', { name: author.email })).toHaveCount(6);
    await expect(page.getByText(/^5 of [\d,]+ minutes$/)).toBeVisible();
    await review(page, 'console');
  },
);

testCalls.describe(() => {
  test.use({ timezoneId: 'Australia/Sydney' });

  testCalls('a daughter abroad sets the calls up and accepts an answer', async ({ page, browser, exchange }) => {
    test.slow();
    const extraHTTPHeaders = { 'cf-connecting-ip': `client-${randomUUID()}` };
    const mother = await (await browser.newContext({ extraHTTPHeaders })).newPage();
    const [author, email] = [await signUp(mother), newEmail()];
    const tokenIn = async (address, subject) =>
      new URL((await mailTo(mother, address, subject)).link).searchParams.get('token');
    await call(mother, 'POST', '/email/confirm', { token: await tokenIn(author.email, /confirm/) });
    await call(mother, 'POST', '/family/members', { name: 'Anna', email });
    await call(page, 'POST', `/invitations/${await tokenIn(email, /share/)}`, { mine: true });
    const [member] = (await call(mother, 'GET', '/family')).members;
    await call(mother, 'PUT', `/family/members/${member.id}/helper`, { helper: true });

    await page.goto(`/help/${author.id}`);
    await link(page, 'Telephone Calls').click();
    await page.getByLabel('Margaret’s phone number').fill('212.555.0123');
    await button(page, 'Save Number').click();
    await expect(page.getByText('Margaret has not agreed yet')).toBeVisible();
    await page.getByLabel('Sunday').check();
    await page.getByLabel('Margaret’s time zone').selectOption('America/New_York');
    await button(page, 'Save Days and Time').click();
    await expect(page.getByText('We call every Sunday at 10:00 AM, by the clock in New York')).toBeVisible();
    expect(await call(mother, 'GET', '/phone')).toMatchObject({ days: [0], hour: 10, timeZone: 'America/New_York' });
    await expect(button(page, 'Save PIN')).toBeHidden();

    await ringInAndAnswer(exchange, 'CAin');
    await heldCount(mother).toBe(1);
    await page.goto('/family');
    await expect(page.getByText('1 telephone answer is waiting')).toBeVisible();
    await review(page, 'notice');
    await link(page, 'Listen and Accept').click();
    await button(page, 'Play').click();
    await expect(page.getByText('0:03 / 0:03')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Delete/ })).toBeHidden();
    await review(page, 'helper');
    await page.getByRole('button', { name: /^Accept/ }).click();
    await expect(region(page, 'Waiting to Be Accepted')).toBeHidden();
    await heldCount(mother).toBe(0);

    await mother.goto('/family');
    await link(mother, 'See or Change the Calls').first().click();
    await button(mother, 'Call Me').click();
    await expect(mother.getByText('A call is under way')).toBeVisible();
    await pickUp(exchange.dialled[0], '9');
    await expect(page.getByText('Margaret has stopped all calls')).toBeVisible();
    await expect(button(page, 'Call Margaret')).toBeHidden();
    await review(page, 'stopped');
    await mother.context().close();
  });
});

test('a local run says that its calls are for practice', async ({ page }) => {
  await signUp(page);
  await page.goto('/phone');
  const practice = page.getByRole('link', { name: 'Practice Telephone' });
  await expect(practice).toHaveAttribute('href', '/practice-phone');
  await expect(practice).toHaveAttribute('target', '_blank');
  await review(page, 'practice');
  await page.goto('/privacy');
  await expect(page.getByText('calls are only for practice')).toBeVisible();
});

const testWithout = test.extend({
  baseURL: async ({ browserName: _ }, use) => {
    const site = await startServer({ PRACTICE_PHONE: 'off' });
    await use(site.address);
    await site.stop();
  },
});

testWithout('a site with no telephone does not offer calls', async ({ page }) => {
  await signUp(page);
  await page.goto('/phone');
  await expect(page.getByText('Telephone calls are not offered on this site')).toBeVisible();
  await link(page, 'Back to Home').click();
  await expect(link(page, 'Bring Writing, Tapes or Photos')).toBeVisible();
  await expect(link(page, 'Tell It by Telephone')).toBeHidden();
  await page.goto('/privacy');
  await expect(page.getByText('Stripe takes payments')).toBeVisible();
  await expect(page.getByText('Twilio')).toBeHidden();
});
