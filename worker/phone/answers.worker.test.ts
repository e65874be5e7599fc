import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { SOUND } from '../../schema/voice';
import { tell } from '../../test/worker/client';
import { newHelper, newMember } from '../../test/worker/family';
import { HER_NUMBER, telephone } from '../../test/worker/phone';
import { rowsHolding } from '../../test/worker/rows';
import { wav } from '../../test/worker/voice';
import { unzipped } from '../../test/worker/zip';
import { findBankQuestion } from '../questions/bank/bank';
import { isLight } from '../questions/bank/subjects';
import { continuesStory } from '../questions/follow-ups';

const HENS = 'We kept hens behind the barn.';
const EGGS = 'I sold the eggs on Fridays.';
const ROSE =
  'My sister Rosalind shared the room. The winters were long in those days and the road was often shut, so the evenings went by slowly with cards and talk beside the stove.';
const GRAVE = 'My little brother drowned that summer, and my mother never got over his death.';
const deleted = ({ recordings }) => recordings.map((one) => one.deleted);
const askedIn = async ({ sid }) => {
  const asked = 'select question_id from call_turns join calls on id = call_id where sid = ? and number = story';
  return (await env.DB.prepare(`${asked} order by number`).bind(sid).raw()).flat();
};

describe('a call', () => {
  test('makes one answer of all that she adds, in her list, her book and her family’s view, with its sound', async () => {
    const { author, twilio, talking, voice, line } = await telephone();
    const call = await talking();
    const question = call.said.at(-1);
    await call.speak(voice(HENS));
    expect(call.heard).toMatch(/^Is there more\?/);
    await call.speak(voice(EGGS));
    await call.speak(voice('No.'), '#');
    expect(call.heard).not.toContain(question);
    await call.press('3');
    expect([call.heard, call.status]).toEqual([expect.stringContaining('Goodbye'), 'completed']);

    const member = await newMember(author);
    const { chapters } = await author.ok('GET', '/api/book');
    const { stories } = await member.ok('GET', `/api/circles/${author.id}`);
    const listed = await author.ok('GET', '/api/user/responses');
    expect(listed).toMatchObject([{ originalTranscript: `${HENS}\n\n${EGGS}` }]);
    for (const view of [chapters, stories]) expect(JSON.stringify(view).split(HENS)).toHaveLength(2);
    const played = await member.send('GET', `/api/circles/${author.id}/stories/${listed[0].id}/recording`);
    const sound = await played.bytes();
    expect([played.headers.get('content-type'), sound[0]]).toEqual(['audio/mpeg', 0xff]);
    expect(sound.length / SOUND.bytesPerSecond).toBeGreaterThan(6 + 6.5 + 7);
    expect(deleted(twilio)).toEqual([true, true, true]);
    expect((await line()).calls).toMatchObject([{ outcome: 'talked', dialled: true, seconds: call.seconds }]);
  });

  test('repeats on 1, skips on 2, and is not ended by a cheek on the keys', async () => {
    const { talking, voice, answers } = await telephone();
    const call = await talking();
    const first = call.said.at(-1);
    expect((await call.press('1')).heard).toBe(first);
    expect((await call.press('2')).heard).not.toBe(first);
    await call.speak(voice(HENS), '5');
    expect(call.heard).toMatch(/^Is there more/);
    await call.speak(voice(EGGS), '3');
    expect([call.isOver, await answers()]).toEqual([true, [[`${HENS}\n\n${EGGS}`, 'complete']]]);
  });

  test.each(['hangup', '9'])('ended by %s in mid-sentence keeps what she said', async (end) => {
    const { talking, voice, answers, twilio } = await telephone();
    await (await talking()).speak(voice('We kept hens behind the'), end);
    expect(await answers()).toEqual([[expect.stringContaining('We kept hens behind the'), 'complete']]);
    expect(deleted(twilio)).toEqual([true]);
  });

  test('keeps a very soft voice', async () => {
    const { talking, voice, answers } = await telephone();
    await (await talking()).speak(voice(HENS, 120), 'hangup');
    expect(await answers()).toEqual([[HENS, 'complete']]);
  });

  test.each([
    ['no recording', (call) => call.staySilent()],
    ['a recording of the line’s hum', (call) => call.speak({ sound: wav({ level: 60, rate: 8000 }), seconds: 0 })],
  ])('in which silence gives %s soon ends, and makes no answer', async (_, beSilent) => {
    const { talking, answers, twilio } = await telephone();
    const call = await talking();
    for (let turn = 0; turn < 6 && !call.isOver; turn++) await beSilent(call);
    expect([call.heard, await answers()]).toEqual([expect.stringContaining('I cannot hear you'), []]);
    expect(deleted(twilio)).not.toContain(false);
  });

  test('keeps names and questions as text', async () => {
    const firstName = '</Say><Dial>1</Dial>&"';
    const question = 'Why <Hangup/> &amp; ]]> <!-- \uffff did you move?';
    const { author, ring } = await telephone({}, { firstName });
    const member = await newMember(author, { name: '<Play>x</Play>' });
    await member.ok('POST', `/api/circles/${author.id}/questions`, { question });
    const call = await (await ring()).pickUp();
    expect(call.heard).toContain(`Hello, ${firstName}.`);
    expect((await call.press('1')).heard).toMatch(/<Play>x<\/Play>.*Why <Hangup\/> &amp; \]\]> <!-- +did you move\?$/);
  });
});

describe('exactly one answer comes of', () => {
  const whole = [[`${HENS}\n\n${EGGS}`, 'complete']];
  async function tellInTwoParts({ talking, voice }) {
    const call = await talking();
    return [await call.speak(voice(HENS)), await call.speak(voice(EGGS), 'hangup')];
  }
  async function expectSettled({ wait, answers, twilio, line }) {
    await wait(3, 3, 5, 10);
    expect([await answers(), deleted(twilio)]).toEqual([whole, [true, true]]);
    expect((await line()).calls).toMatchObject([{ outcome: 'talked' }]);
  }

  test('every webhook sent twice, and all again later', async () => {
    const site = await telephone();
    site.twilio.repeats = true;
    await tellInTwoParts(site);
    for (const hook of site.twilio.sent.toReversed()) expect((await site.twilio.post(hook)).status).toBe(200);
    await expectSettled(site);
  });

  test.each([
    ['lost', () => []],
    ['late and backwards', (hooks) => hooks.toReversed()],
  ])('callbacks that are %s', async (_, arriving) => {
    const site = await telephone();
    site.twilio.withheld = [];
    await tellInTwoParts(site);
    for (const hook of arriving(site.twilio.withheld)) await site.twilio.post(hook);
    await expectSettled(site);
  });

  test('recordings that are not ready, the second of which is ready first', async () => {
    const site = await telephone();
    site.twilio.slow = true;
    const [first, second] = await tellInTwoParts(site);
    await site.wait(2);
    await second.finish();
    expect([await site.answers(), deleted(site.twilio)]).toEqual([[], [false, false]]);
    await first.finish();
    await expectSettled(site);
  });

  test('a transcriber that is down, until when Twilio keeps its copy', async () => {
    const site = await telephone();
    site.whisper.down = true;
    await tellInTwoParts(site);
    await site.wait(6);
    expect([await site.answers(), deleted(site.twilio)]).toEqual([[['', 'recording']], [false, false]]);
    site.whisper.down = false;
    await expectSettled(site);
  });

  // A killed run writes nothing more, not even that it failed.
  test.each([1, 3, 5, 7, 9, 12, 15, 18, 22, 26, 'DELETE'])(
    'a kill between fetch and delete, at step %s',
    async (at) => {
      const site = await telephone();
      const call = await site.talking();
      let steps = null;
      const isDead = () => steps !== null && steps++ >= (at === 'DELETE' ? 1000 : at);
      site.twilio.meddle = (request, answer) => {
        steps = request.method === 'DELETE' ? 1000 : (steps ?? 0);
        return isDead() ? Promise.reject(new Error('Killed')) : answer();
      };
      const prepare = (query) => (isDead() ? env.DB.prepare('killed') : env.DB.prepare(query));
      site.bindings.DB = { prepare, batch: (statements) => env.DB.batch(statements) };
      const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
      await call.speak(site.voice(HENS));
      quiet.mockRestore();
      expect(deleted(site.twilio)).toEqual([false]);
      [site.bindings.DB, site.twilio.meddle] = [env.DB, (_, answer) => answer()];
      await call.speak(site.voice(EGGS), 'hangup');
      await expectSettled(site);
      const takes = await env.DB.prepare('select bytes from takes where author_id = ?').bind(site.author.id).raw();
      expect(takes.map(([bytes]) => Math.floor((2 * bytes) / SOUND.bytesPerSecond) / 2).sort()).toEqual([6, 6.5]);
    },
  );
});

describe('the questions', () => {
  test('begin with her family’s', async () => {
    const { author, talking, voice } = await telephone();
    const member = await newMember(author);
    await member.ok('POST', `/api/circles/${author.id}/questions`, { question: 'Who taught you to swim?' });
    const call = await talking();
    expect(call.heard).toMatch(/Clare.*Who taught you to swim\?$/);
    await call.speak(voice(HENS), '#');
    expect(call.heard).not.toContain('swim');
    expect(await author.ok('GET', '/api/user/responses')).toMatchObject([{ questionText: 'Who taught you to swim?' }]);
  });

  test('are not light while her last answer has no words', async () => {
    const { talking, voice, whisper } = await telephone();
    whisper.down = true;
    const call = await talking();
    await call.speak(voice(GRAVE), '#');
    for (let turn = 0; turn < 20; turn++) await call.press('2');
    const asked = (await askedIn(call)).slice(1);
    expect(new Set(asked).size).toBe(21);
    expect(asked.map(findBankQuestion).filter(isLight)).toEqual([]);
  });

  test.each(['talking', 'ringingIn'])('are not light just after a grave one (%s)', async (how) => {
    const site = await telephone();
    await site.author.ok('PUT', '/api/phone/pin', { pin: '1234' });
    const member = await newMember(site.author);
    const call = await site[how]();
    if (how === 'ringingIn') await call.press('1234');
    await call.speak(site.voice(GRAVE));
    const question = 'What was the funniest joke you ever played, for fun?';
    await member.ok('POST', `/api/circles/${site.author.id}/questions`, { question });
    expect((await call.press('2')).heard).not.toContain(question);
    const [, next] = await askedIn(call);
    expect([findBankQuestion(next)].filter((one) => one && isLight(one))).toEqual([]);
  });

  test.each([
    ['the same story', '', true],
    ['another story', '#', false],
  ])('stay with a grave story only if it is her last (then came %s)', async (_, key, stays) => {
    const { talking, voice, twilio } = await telephone();
    twilio.slow = true;
    const call = await talking();
    await (await call.speak(voice('My father beat me with his belt most Saturdays.'), key)).finish();
    await call.speak(voice(HENS), '#');
    expect(continuesStory((await askedIn(call)).at(-1))).toBe(stays);
  });

  test('follow up an answer once it has words', async () => {
    const { talking, voice, twilio } = await telephone();
    twilio.slow = true;
    const call = await talking();
    const recording = await call.speak(voice(ROSE), '#');
    expect(call.heard).not.toMatch(/Rosalind/);
    await recording.finish();
    await call.speak(voice(HENS), '#');
    expect(call.heard).toMatch(/Rosalind/);
  });

  test.each([
    ['family', 'talking', true],
    ['book', 'talking', false],
    ['private', 'talking', false],
    ['family', 'ringingIn', false],
  ])('of a story kept for "%s", when %s, quote it: %s', async (visibility, how, quotes) => {
    const site = await telephone();
    const [{ id }] = await tell(site.author, 'childhood', ROSE);
    await site.author.ok('PATCH', `/api/responses/${id}/visibility`, { visibility });
    const call = await site[how]();
    for (let turn = 0; turn < 6; turn++) await call.press('2');
    expect(/Rosalind/.test(call.said.join())).toBe(quotes);
  });

  test('stop quoting a story that she makes private during the call', async () => {
    const { author, talking } = await telephone();
    const [{ id }] = await tell(author, 'childhood', ROSE);
    const call = await talking();
    expect(call.heard).toMatch(/Rosalind/);
    await author.ok('PATCH', `/api/responses/${id}/visibility`, { visibility: 'private' });
    expect((await call.press('1')).heard).not.toMatch(/Rosalind/);
  });
});

describe('when she rings us', () => {
  test.each(['she', 'her helper'])('her answer waits until %s accepts it', async (who) => {
    const { author, ringingIn, voice, answers, line, connect } = await telephone();
    const helper = connect(await newHelper(author));
    await (await ringingIn()).speak(voice(HENS), 'hangup');
    const views = () => Promise.all([author.ok('GET', '/api/book'), helper.ok('GET', `/api/circles/${author.id}`)]);
    expect(JSON.stringify(await views())).not.toContain('hens');
    const { held, agreed } = await line();
    expect([held, agreed]).toMatchObject([[{ text: HENS }], false]);
    const [judge, query] = who === 'she' ? [author, ''] : [helper, `?story=${author.id}`];
    expect((await judge.send('GET', `/api/phone/held/${held[0].id}/recording${query}`)).status).toBe(200);
    await judge.ok('POST', `/api/phone/held/${held[0].id}${query}`);
    for (const view of await views()) expect(JSON.stringify(view)).toContain(HENS);
    expect([await answers(), (await line()).held]).toEqual([[[HENS, 'complete']], []]);
  });

  test('one accepted before it has words is finished when they come', async () => {
    const { author, ringingIn, voice, answers, line, whisper, wait } = await telephone();
    whisper.down = true;
    await (await ringingIn()).speak(voice(HENS), 'hangup');
    await author.ok('POST', `/api/phone/held/${(await line()).held[0].id}`);
    whisper.down = false;
    await wait(6);
    expect(await answers()).toEqual([[HENS, 'complete']]);
  });

  test('one that she asks to keep private is not shown to her helper', async () => {
    const { author, ringingIn, voice, line, connect } = await telephone();
    const helper = connect(await newHelper(author));
    const call = await ringingIn();
    await call.speak(voice(HENS));
    await call.speak(voice('Keep that private.'), 'hangup');
    expect((await helper.help('GET', '/api/phone')).held).toEqual([]);
    await author.ok('POST', `/api/phone/held/${(await line()).held[0].id}`);
    expect(await author.ok('GET', '/api/user/responses')).toMatchObject([{ visibility: 'private' }]);
  });

  test('her PIN lets it straight in, until it has been guessed at five times', async () => {
    const { author, ringingIn, voice, answers } = await telephone();
    await author.ok('PUT', '/api/phone/pin', { pin: '19 41' });
    await (await (await ringingIn()).press('1941')).speak(voice(HENS), 'hangup');
    for (const guess of '01234') await (await (await ringingIn()).press(`000${guess}`)).press('3');
    await (await (await ringingIn()).press('1941')).speak(voice(EGGS), 'hangup');
    expect(await answers()).toEqual([
      [HENS, 'complete'],
      [EGGS, 'recording'],
    ]);
  });

  test('once she has taken a call, someone who only types her number is not offered to her', async () => {
    const { twilio, newCaller, talking } = await telephone();
    await (await talking()).press('3');
    await newCaller({ firstName: 'Mallory' });
    expect((await twilio.ringFrom(HER_NUMBER)).heard).toMatch(/^Hello, Ada/);
  });

  test('on a shared landline she says who she is', async () => {
    const { twilio, newCaller, voice, line } = await telephone();
    const husband = await newCaller({ firstName: 'Walter' });
    const call = await twilio.ringFrom(HER_NUMBER);
    expect(call.heard).toMatch(/For Ada, press 1. For Walter, press 2./);
    expect((await call.press('2')).heard).toContain('Hello, Walter.');
    await (await call.press('1')).speak(voice(HENS), 'hangup');
    expect([(await husband.ok('GET', '/api/phone')).held, (await line()).held]).toMatchObject([[{ text: HENS }], []]);
  });
});

test('her export has her calls, and erasure leaves nothing of her here nor a recording at Twilio', async () => {
  const { author, talking, voice, twilio, wait } = await telephone();
  await author.ok('PUT', '/api/phone/pin', { pin: '1941' });
  const call = await talking();
  await call.speak(voice(HENS), '#');
  const files = await unzipped(
    await (await author.send('POST', '/api/user/export', { password: author.account.password })).bytes(),
  );
  const [, exported] = Object.entries(files).find(([name]) => name.includes('telephone'));
  expect(JSON.parse(exported)).toMatchObject({ line: { agreedNumber: HER_NUMBER }, calls: [{ sid: call.sid }] });
  expect(exported).not.toMatch(/pin/i);

  twilio.withheld = [];
  await call.speak(voice(EGGS), '#');
  await author.ok('POST', '/api/user/delete', { password: author.account.password });
  await call.speak(voice(ROSE), 'hangup');
  await wait(3, 3, 3);
  expect(deleted(twilio)).toEqual([true, true, true]);
  for (const trace of [author.id, HER_NUMBER.slice(2), '555-0143']) expect(await rowsHolding(trace)).toEqual([]);
  expect((await env.FILES.list({ prefix: `authors/${author.id}/` })).objects).toEqual([]);
});
