import { env } from 'cloudflare:workers';
import { onTestFinished, vi } from 'vitest';
import { MINUTE } from '../../schema/calendar';
import { SOUND } from '../../schema/voice';
import { runCron } from '../../worker/flows/cron';
import { openServices } from '../../worker/platform/services';
import { TWILIO, Twilio } from '../stand-ins/twilio';
import { anotherDevice, Visitor } from './client';
import { confirmedAuthor } from './family';
import { wav } from './voice';

export const HER_NUMBER = '+12025550143';
const SHORTEST_SECONDS = 6;

/** The settings of a site with the stand-in exchange, and with a Whisper that knows each `voice` by its length. */
export function connectExchange(settings = {}, pass = (_seconds) => {}) {
  const sayings = [];
  const whisper = { down: false };
  async function transcribe(request) {
    if (whisper.down) return new Response(null, { status: 503, headers: { 'x-should-retry': 'false' } });
    const seconds = (await request.formData()).get('file').size / SOUND.bytesPerSecond;
    return Response.json({ text: sayings[Math.floor(2 * (seconds - SHORTEST_SECONDS))] });
  }
  function voice(words, level = 3000) {
    const seconds = SHORTEST_SECONDS + (sayings.push(words) - 1) / 2;
    const sound = wav({ seconds, level, rate: 8000 });
    // She draws breath first.
    return { sound: sound.fill(0, 44, 44 + 16_000), seconds: Math.ceil(seconds) };
  }
  const transcribing = { TRANSCRIPTION_BASE_URL: 'https://whisper.test/v1' };
  const bindings = { ...env, ...TWILIO, ...transcribing, ...settings };
  const connect = (visitor) => Object.assign(visitor, { env: bindings });
  const send = (url, body, headers) =>
    connect(new Visitor()).send('POST', url.replace(env.SITE_URL, ''), body, headers);
  const twilio = new Twilio({ site: env.SITE_URL, send, pass });
  const hosts = { 'twilio.test': (request) => twilio.answer(request), 'whisper.test': transcribe };
  const network = vi.spyOn(globalThis, 'fetch').mockImplementation(async (...given) => {
    const request = new Request(...given);
    // OpenAI's library fetches a data: address, to learn whether forms can be sent.
    return hosts[new URL(request.url).host]?.(request) ?? new Response();
  });
  return { twilio, whisper, voice, bindings, connect, disconnect: () => network.mockRestore() };
}

/** The id of an answer that waits to be accepted. She is left with no number. */
export async function heldAnswer(author) {
  const { twilio, voice, connect, disconnect } = connectExchange();
  const she = connect(await anotherDevice(author));
  await she.ok('PATCH', '/api/user/settings', { phoneNumber: HER_NUMBER });
  await (await (await twilio.ringFrom(HER_NUMBER)).press('1')).speak(voice('It snowed in May.'), 'hangup');
  await she.ok('PATCH', '/api/user/settings', { phoneNumber: null });
  disconnect();
  return (await she.ok('GET', '/api/phone')).held[0].id;
}

/** An author in New York with a landline. It is Monday, at 9:00 on her clock. */
export async function telephone(settings = {}, details = {}) {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: new Date('2031-03-03T14:00:00Z') });
  const site = connectExchange(settings, (seconds) => vi.setSystemTime(Date.now() + seconds * 1000));
  const { twilio, connect } = site;
  onTestFinished(async () => {
    site.disconnect();
    vi.useRealTimers();
    // The cron serves every author.
    await env.DB.exec(
      'delete from calls; delete from phone_lines; delete from takes; update people set phone_number = null',
    );
  });
  async function newCaller(who = {}) {
    const caller = await confirmedAuthor('author', who);
    const hers = { phoneNumber: '(202) 555-0143', timeZone: 'America/New_York', notificationsEnabled: false };
    await caller.ok('PATCH', '/api/user/settings', hers);
    return connect(caller);
  }
  const author = await newCaller(details);

  /** Lets time pass, with the cron running at the end of each stretch of minutes. */
  async function wait(...stretches) {
    for (const minutes of stretches) {
      vi.setSystemTime(Date.now() + minutes * MINUTE);
      await runCron(openServices(site.bindings));
    }
  }
  async function ring() {
    await author.ok('POST', '/api/phone/calls');
    return twilio.calls.at(-1);
  }
  return {
    ...{ ...site, author, newCaller, wait, ring },
    line: () => author.ok('GET', '/api/phone'),
    /** A call that has come to its first question. */
    talking: async () => (await (await ring()).pickUp()).press('1'),
    ringingIn: async () => (await twilio.ringFrom(HER_NUMBER)).press('1'),
    answers: () =>
      env.DB.prepare('select text, status from answers where author_id = ? order by created_at').bind(author.id).raw(),
  };
}
