import { env } from 'cloudflare:workers';
import { getExpectedTwilioSignature as sign } from 'twilio/lib/webhooks/webhooks.js';
import { describe, expect, test } from 'vitest';
import { mailTo, newAuthor } from '../../test/worker/client';
import { newHelper } from '../../test/worker/family';
import { Operator } from '../../test/worker/operator';
import { HER_NUMBER, telephone } from '../../test/worker/phone';
import { ROUTES } from '../../test/worker/routes';

const HOUR = 60;
const DAY = 24 * HOUR;
const DAILY = { days: [0, 1, 2, 3, 4, 5, 6], hour: 10 };
const HENS = 'We kept hens behind the barn.';
const report = ({ connect }) => connect(new Operator()).ok('GET', '/api/admin/calls');
const helperOf = async ({ author, connect }) => connect(await newHelper(author));

describe('her consent', () => {
  test('is her pressing 1, and is asked for anew at a new number', async () => {
    const { author, ring, line } = await telephone();
    const call = await (await ring()).pickUp();
    expect(call.to).toBe(HER_NUMBER);
    expect(call.heard).toMatch(/^Hello, Ada. This is Reminis.*is recorded. If you agree.*press 1.*press 9/);
    await call.press('4');
    expect((await line()).agreed).toBe(false);
    await (await call.press('1')).press('3');
    expect((await line()).agreed).toBe(true);

    const second = await (await ring()).pickUp();
    expect(second.heard).toMatch(/is recorded. To begin, press 1/);
    await second.end('completed');
    await author.ok('PATCH', '/api/user/settings', { phoneNumber: '202 555 0177' });
    expect((await line()).agreed).toBe(false);
    expect((await (await ring()).pickUp()).heard).toContain('If you agree');
  });

  test('is not for a number that was put in while it rang', async () => {
    const { author, ring, line } = await telephone();
    const call = await (await ring()).pickUp();
    await author.ok('PUT', '/api/phone', { ...DAILY, phoneNumber: '202 555 0177' });
    await call.press('1');
    expect((await line()).agreed).toBe(false);
  });

  test('cannot be given by her helper, who cannot undo her 9 either', async () => {
    const site = await telephone();
    const { author, twilio, line, wait } = site;
    const helper = await helperOf(site);
    await helper.help('PUT', '/api/phone', { ...DAILY, agreed: true });
    await helper.help('POST', '/api/phone/calls');
    expect((await line()).agreed).toBe(false);
    expect((await (await twilio.calls[0].pickUp()).press('9')).heard).toContain('will not call you again');
    for (const [method, path] of [
      ['PUT', '/api/phone'],
      ['POST', '/api/phone/calls'],
    ])
      expect((await helper.refused(method, helper.forHer(path), DAILY)).message).toContain('only Ada can');
    await wait(HOUR, DAY);
    expect([twilio.calls.length, await line()]).toMatchObject([1, { stopped: true, days: [] }]);
    await author.ok('PUT', '/api/phone', DAILY);
    expect(await line()).toMatchObject({ stopped: false, agreed: false });
  });
});

describe('a call that is not taken', () => {
  test.each(['busy', 'no-answer', 'failed'])('(%s) is not made again', async (outcome) => {
    const { ring, wait, twilio, line } = await telephone();
    await (await ring()).end(outcome);
    await wait(3, 10, HOUR);
    expect([twilio.calls.length, await line()]).toMatchObject([1, { calls: [{ outcome }], minutesLeft: 300 }]);
  });

  test('by an answering machine records nothing', async () => {
    const { ring, voice, twilio, line, answers } = await telephone();
    const call = await (await ring()).pickUp();
    await call.speak(voice('Please leave a message after the beep.'));
    expect([call.isOver, twilio.recordings, await answers()]).toEqual([true, [], []]);
    expect(await line()).toMatchObject({ agreed: false, calls: [{ outcome: 'missed' }] });
  });

  test.each([true, false])('because dialling timed out is not dialled again (it rang: %s)', async (rang) => {
    const { author, twilio, wait, line, voice, answers } = await telephone();
    const { meddle } = twilio;
    twilio.meddle = async (_, answer) => {
      if (rang) await answer();
      throw new DOMException('The operation timed out.', 'TimeoutError');
    };
    expect((await author.refused('POST', '/api/phone/calls')).status).toBe(503);
    twilio.meddle = meddle;
    expect((await author.refused('POST', '/api/phone/calls')).message).toContain('already under way');
    if (rang) await (await (await twilio.calls[0].pickUp()).press('1')).speak(voice(HENS), 'hangup');
    await wait(3, 3);
    expect([twilio.calls.length, (await answers()).length]).toEqual(rang ? [1, 1] : [0, 0]);
    expect((await line()).calls).toMatchObject([{ outcome: rang ? 'talked' : 'failed' }]);
  });
});

describe('her schedule', () => {
  test.each([
    // The clocks go forward in New York on the Sunday between.
    ['America/New_York', ['2031-03-04T15:00', '2031-03-11T14:00']],
    ['Asia/Kathmandu', ['2031-03-04T04:15', '2031-03-11T04:15']],
  ])('rings once on her day, at her hour in %s', async (timeZone, times) => {
    const { author, twilio, wait } = await telephone();
    await author.ok('PUT', '/api/phone', { days: [2], hour: 10, timeZone });
    for (const time of times) {
      const before = twilio.calls.length;
      await wait((Date.parse(`${time}Z`) - Date.now()) / 60_000 - DAY, DAY - HOUR, HOUR - 1);
      expect(twilio.calls).toHaveLength(before);
      await wait(1);
      await twilio.calls[before].end('busy');
      await author.ok('PUT', '/api/phone', { days: [2], hour: 11 });
      await wait(1, HOUR);
      await author.ok('PUT', '/api/phone', { days: [2], hour: 10 });
      expect(twilio.calls).toHaveLength(before + 1);
    }
  });

  test('keeps within 8:00 and 21:00, as must her helper', async () => {
    const site = await telephone();
    const { author, twilio, wait } = site;
    for (const hour of [7, 21]) await author.refused('PUT', '/api/phone', { ...DAILY, hour });
    await author.ok('PUT', '/api/phone', { ...DAILY, hour: 20 });
    await wait(11 * HOUR + 45, 20);
    const helper = await helperOf(site);
    expect((await helper.refused('POST', helper.forHer('/api/phone/calls'))).message).toContain('8:00 to 21:00');
    expect(twilio.calls).toEqual([]);
  });

  test('pauses after three misses, and tells her helper once', async () => {
    const site = await telephone();
    const { author, twilio, wait, line } = site;
    const helper = await helperOf(site);
    await author.ok('PUT', '/api/phone', DAILY);
    twilio.repeats = true;
    for (const [day, ending] of ['busy', 'no-answer', 'completed'].entries()) {
      expect((await line()).paused).toBe(false);
      await wait(day === 0 ? HOUR : DAY);
      await twilio.calls[day].end(ending);
    }
    await wait(DAY, DAY);
    expect([twilio.calls.length, (await line()).paused]).toEqual([3, true]);
    expect(mailTo(helper.email).filter(({ subject }) => subject.includes('paused'))).toHaveLength(1);
    await helper.help('PUT', '/api/phone', DAILY);
    await wait(DAY);
    expect(twilio.calls).toHaveLength(4);
  });
});

test('numbers are taken as people type them, or refused with the cause', async () => {
  const { author, line, twilio } = await telephone({ PHONE_COUNTRIES: 'us, gb' });
  const save = (how, phoneNumber) => author[how]('PUT', '/api/phone', { ...DAILY, phoneNumber });
  for (const typed of ['202.555.0143', '1 (202) 555–0143', '\u202a+1 202 555 0143\u202c', '２０２５５５０１４３']) {
    await save('ok', typed);
    expect((await line()).number).toBe(HER_NUMBER);
    const call = await twilio.ringFrom(HER_NUMBER);
    expect(call.heard, typed).toContain('Hello, Ada');
    await call.end('completed');
  }
  await save('ok', '+44 (0)20 7946 0958');
  expect((await line()).number).toBe('+442079460958');
  const faults = {
    '555 0143': /area code/,
    '+33 1 42 68 53 00': /only numbers in: United States, United Kingdom/,
    '+1 876 555 0143': /only numbers in/,
    '+1 900 555 0143': /premium/,
    '+1 202 555 0143 ext. 12': /extension/,
  };
  for (const [typed, fault] of Object.entries(faults)) expect((await save('refused', typed)).message).toMatch(fault);
  await author.ok('PATCH', '/api/user/settings', { phoneNumber: '+1 900 555 0143' });
  expect((await author.refused('POST', '/api/phone/calls')).message).toMatch(/premium/);
});

test.each(['+12025550199', 'anonymous', '%'])('a caller from %s hears how to reach support', async (from) => {
  const { twilio } = await telephone();
  const call = await twilio.ringFrom(from);
  expect([call.isOver, call.heard]).toEqual([true, expect.stringContaining(env.SUPPORT_EMAIL)]);
  expect(call.heard).not.toContain('Ada');
});

describe('the allowance', () => {
  test.each(['PHONE_MINUTES', 'PHONE_MINUTES_EACH'])('%s ends a call in time, until next month', async (setting) => {
    const { author, talking, twilio, wait, ring } = await telephone({ [setting]: '4' });
    const call = await talking();
    while (!call.isOver) await call.press('1');
    expect([call.limit, call.heard]).toEqual([240, expect.stringContaining('time is up')]);
    expect(call.seconds).toBeLessThan(240);
    expect((await author.refused('POST', '/api/phone/calls')).message).toContain('used up');
    expect((await twilio.ringFrom(HER_NUMBER)).isOver).toBe(true);
    await wait(29 * DAY);
    expect((await ring()).limit).toBe(240);
  });

  test('of the site is not passed by calls made at once', async () => {
    const { author, newCaller, twilio } = await telephone({ PHONE_MINUTES: '40' });
    const callers = [author, author, await newCaller(), await newCaller()];
    await Promise.all(callers.map((one) => one.send('POST', '/api/phone/calls')));
    expect(twilio.calls.map(({ limit }) => limit / 60).sort()).toEqual([10, 30]);
  });

  test.each(['+12025550199', HER_NUMBER])('counts a caller from %s who never says who she is', async (from) => {
    const { twilio, newCaller } = await telephone({ PHONE_MINUTES: '2' });
    await newCaller();
    for (let call = 0; call < 3; call++) await (await twilio.ringFrom(from)).staySilent();
    expect(twilio.calls.map(({ status }) => status)).toEqual(['completed', 'completed', 'busy']);
  });
});

test('the console shows calls, failures and cost', async () => {
  const site = await telephone();
  const { author, talking, voice, wait, twilio } = site;
  await (await talking()).speak(voice(HENS), 'hangup');
  await wait(3);
  twilio.meddle = () => Response.json({ code: 21210, message: `Not verified to call ${HER_NUMBER}` }, { status: 400 });
  await author.refused('POST', '/api/phone/calls');
  expect(await report(site)).toMatchObject({
    ...{ minutes: 1, allowance: 5000, cost: expect.closeTo(0.0165, 4) },
    calls: [
      { outcome: 'failed', failure: 'Twilio answered 400, error 21210', cost: 0 },
      { outcome: 'talked', authorEmail: author.account.email, billed: true },
    ],
  });
});

test('every webhook refuses a signature that is missing, or is for other words or another address', async () => {
  const { twilio, talking, line } = await telephone();
  const call = await talking();
  const before = await line();
  const { search } = new URL(call.url);
  const hooks = ROUTES.filter((route) => route.includes('/phone/twilio/')).map((route) => route.split(' ')[1]);
  expect(hooks).toHaveLength(8);
  for (const path of hooks) {
    const hook = call.hook(`${env.SITE_URL}${path}${search}&turn=1`, { Digits: '9', CallStatus: 'completed' });
    const token = 'twilio-token-for-tests';
    const wrong = [
      sign('another', hook.url, hook.form),
      sign(token, `${hook.url}0`, hook.form),
      sign(token, hook.url, { ...hook.form, Digits: '1' }),
    ];
    for (const signature of ['', ...wrong])
      expect(await (await twilio.post(hook, signature)).json()).toMatchObject({ code: 'invalid_signature' });
  }
  expect(await line()).toEqual(before);
});

test('without Twilio’s settings it is not offered', async () => {
  const author = Object.assign(await newAuthor(), { env: { ...env, PRACTICE_PHONE: 'off' } });
  expect((await author.ok('GET', '/api/site')).phone).toBeNull();
  for (const route of ['GET /api/phone', 'POST /api/phone/calls', 'POST /api/phone/twilio/incoming'])
    expect(await author.refused(...route.split(' '))).toMatchObject({
      status: 404,
      message: expect.stringContaining('not offered'),
    });
});
