import { env } from 'cloudflare:workers';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../schema/calendar';
import { answerAsOpenAi, OPENAI_KEY } from '../../test/stand-ins/openai-api';
import { Operator } from '../../test/worker/operator';
import { frames, newSpeaker, newTake, wav } from '../../test/worker/voice';
import { CALLS_PER_DAY } from '../platform/ai/usage';
import { bankQuestions } from '../questions/bank/bank';

/** Gives these replies in turn. */
function whisper(...replies) {
  return vi.fn(async () => {
    const reply = replies.shift();
    if (reply instanceof Error) throw reply;
    return typeof reply === 'string' ? { text: reply } : reply;
  });
}
const operator = new Operator();
const BUSY = new Error('3040: Capacity exceeded');

afterEach(async () => {
  vi.restoreAllMocks();
  // The cron serves every author, so one test's takes must not wait for the next test's provider.
  await env.DB.exec('delete from takes');
});

test('more of an answer is written down in that answer’s language', async () => {
  const run = whisper('Teníamos abejas.');
  const author = await newSpeaker(run);
  const take = await newTake(author);
  await env.DB.prepare('update answers set language = ? where author_id = ?').bind('es-MX', author.id).run();
  await take.phrase(0);
  expect(run.mock.calls[0][1].language).toBe('es');
});

test('a take may name its language before there are any words, and no revision is spent on that', async () => {
  const run = whisper('Nous avions des abeilles.');
  const author = await newSpeaker(run);
  const id = crypto.randomUUID();
  const take = { questionId: bankQuestions('childhood')[0].id, startedAt: Date.now(), authorId: author.id };
  const { revision } = await author.ok('POST', '/api/responses/draft', take);
  const refused = await author.refused('PUT', `/api/takes/${id}`, { ...take, language: 'French' });
  expect(refused).toMatchObject({ code: 'invalid_input' });
  await author.ok('PUT', `/api/takes/${id}`, { ...take, language: 'fr-FR' });
  expect(await author.ok('GET', `/api/responses/draft/${take.questionId}`)).toMatchObject({
    language: 'fr-FR',
    revision,
  });
  const made = await newTake(author, { id });
  await made.phrase(0);
  await made.handOver({ done: true, cut: true });
  expect(run.mock.calls[0][1].language).toBe('fr');
  expect(await author.ok('GET', '/api/user/responses')).toMatchObject([{ language: 'fr-FR' }]);
});

test('a phrase is written down once, in her language, and its WAV is then deleted', async () => {
  const run = whisper(' Wir hatten\nBienen. ');
  const author = await newSpeaker(run);
  await author.ok('PATCH', '/api/user/settings', { language: 'de-DE' });
  const take = await newTake(author);
  await Promise.all([take.phrase(0), take.phrase(0), take.phrase(0)]);
  expect(await take.phrase(0)).toBe('Wir hatten Bienen.');
  expect(run.mock.calls).toMatchObject([
    ['@cf/openai/whisper-large-v3-turbo', { audio: wav().toString('base64'), language: 'de', vad_filter: true }, {}],
  ]);
  expect(await take.files()).toEqual([]);
  const usage = env.DB.prepare('select calls, audio_seconds from usage where author_id = ?').bind(author.id);
  expect(await usage.raw()).toEqual([[1, 1]]);
});

test('silence is never sent, a soft voice is, and what Whisper doubts or invents is dropped', async () => {
  const segments = [{ text: 'Yes.' }, { text: 'Bye.', no_speech_prob: 0.9, avg_logprob: -1.4 }];
  const take = await newTake(await newSpeaker(whisper({ text: 'Yes. Bye.', segments }, 'Thanks for watching!')));
  expect(await take.phrase(0, wav({ level: 5 }))).toBe('');
  expect(await take.phrase(1000, wav({ level: 100 }))).toBe('Yes.');
  expect(await take.phrase(2000)).toBe('');
});

test.each([
  [undefined, 'gpt-transcribe'],
  ['whisper-1', 'whisper-1'],
])('OpenAI is asked as its model wants (setting: %s)', async (setting, model) => {
  const requests = [];
  const transcribe = vi.fn().mockRejectedValueOnce(new Error('down')).mockResolvedValue('We kept bees.');
  vi.spyOn(globalThis, 'fetch').mockImplementation((url, init) =>
    answerAsOpenAi(new Request(url, init), { transcribe, requests }),
  );
  const author = await newSpeaker(undefined, {
    AI_PROVIDER: 'openai',
    OPENAI_API_KEY: OPENAI_KEY,
    OPENAI_BASE_URL: 'https://models.test/v1',
    OPENAI_TRANSCRIPTION_MODEL: setting,
  });
  const take = await newTake(author);
  expect([await take.phrase(0), await take.phrase(0)]).toEqual([null, 'We kept bees.']);
  expect(requests[1]).toMatchObject({ model, languages: ['en'] });
  expect(requests[1].wav.equals(wav())).toBe(true);
  expect(await author.ok('GET', '/api/site')).toMatchObject({
    transcription: true,
    transcriber: 'the AI service at models.test',
    aiProvider: 'the AI service at models.test',
  });
});

test('a local run never calls Workers AI, and says it cannot transcribe', async () => {
  const run = whisper('Billed.');
  const author = await newSpeaker(run, { LOCAL: 'true' });
  expect(await author.ok('GET', '/api/site')).toMatchObject({ transcription: false, aiProvider: null });
  expect(await (await newTake(author)).phrase(0)).toBeNull();
  expect(run).not.toHaveBeenCalled();
});

test('after failures the cron tries again, more slowly, and completes the answer she was done with', async () => {
  const run = whisper(BUSY, { nonsense: true }, 'We kept bees.');
  const author = await newSpeaker(run);
  const take = await newTake(author);
  await take.sound(0, frames(1));
  expect(await take.phrase(0)).toBeNull();
  await take.handOver({ done: true });
  await author.cron(1.1 * MINUTE);
  await author.cron(2.5 * MINUTE);
  expect(run).toHaveBeenCalledTimes(2);
  expect(await author.ok('GET', '/api/recordings')).toMatchObject([{ waiting: 1, status: 'recording' }]);
  await author.cron(4 * MINUTE);
  await take.handOver({ done: true });
  expect(await take.answer()).toEqual({ text: 'We kept bees.', status: 'complete' });
  expect(await author.ok('GET', '/api/recordings')).toMatchObject([{ waiting: 0, transcript: 'We kept bees.' }]);
});

test('past the day’s quota a phrase waits for tomorrow', async () => {
  const author = await newSpeaker(whisper('One.', 'Two.'));
  const take = await newTake(author);
  await take.phrase(0);
  await env.DB.prepare('update usage set calls = ? where author_id = ?')
    .bind(CALLS_PER_DAY.transcription, author.id)
    .run();
  expect(await take.phrase(1000)).toBeNull();
  await take.handOver();
  await author.cron(DAY);
  expect((await take.answer()).text).toBe('One. Two.');
});

test.each([
  ['replace those shown', 'Before. we kept peas', 'Before. We kept bees.'],
  ['leave her edit alone', 'Before. We kept wasps', 'Before. We kept wasps'],
])('better words %s', async (_, text, expected) => {
  const take = await newTake(await newSpeaker(whisper(BUSY, 'We kept bees.')));
  await take.phrase(0);
  await take.handOver({ shown: 'we kept peas' });
  await take.type(text, 'complete');
  await take.phrase(0);
  expect(await take.answer()).toEqual({ text: expected, status: 'complete' });
});

test('words go in only after the hand-over, once, and in the order spoken', async () => {
  const author = await newSpeaker(whisper(BUSY, 'Second.', 'First.'));
  const [first, second] = [await newTake(author, { startedAt: 1 }), await newTake(author, { startedAt: 2 })];
  await first.phrase(0);
  await second.phrase(0);
  expect((await first.answer()).text).toBe('');
  await first.handOver();
  await second.handOver();
  await Promise.all([first.phrase(0), second.handOver(), second.handOver()]);
  expect((await first.answer()).text).toBe('First.\n\nSecond.');
});

test('a phrase that is rejected for good keeps its sound, and the dictation stands', async () => {
  const author = await newSpeaker(whisper('We kept', ...Array(9).fill(new Error('3006: Request is too large'))));
  const take = await newTake(author);
  await take.sound(0, frames(1));
  await take.phrase(0);
  await take.phrase(1000);
  await take.type('we kept bees');
  await take.handOver({ shown: 'we kept bees' });
  for (let run = 1; run <= 4; run++) await author.cron(run * HOUR);
  expect(await author.ok('GET', '/api/recordings')).toMatchObject([{ waiting: 0 }]);
  expect((await take.answer()).text).toBe('we kept bees');
  expect(await take.files('phrases')).toHaveLength(1);
});

test.each(['5004', '3003', '3030'])(
  'sound rejected with %s leaves a marked gap, frees the later words, and is the operator’s to try again',
  async (code) => {
    const rejected = new Error(`${code}: Bad sound`);
    const run = whisper('We left.', rejected, 'We came back.', ...Array(4).fill(rejected), 'It was far.');
    const author = await newSpeaker(run);
    const take = await newTake(author);
    await take.sound(0, frames(1));
    for (const start of [0, 1000, 2000]) await take.phrase(start);
    await take.type('We left.', 'complete');
    await take.handOver({ shown: 'We left.' });
    for (let hour = 1; hour <= 6; hour++) await author.cron(hour * HOUR);
    expect((await take.answer()).text).toBe('We left. […] We came back.');
    expect(await take.phrase(1000)).toBe('[…]');
    expect(run).toHaveBeenCalledTimes(7);

    const failures = async () => (await operator.ok('GET', '/api/admin/failures')).transcriptions;
    expect(await failures()).toMatchObject([{ email: author.account.email, givenUp: 1, lastError: code }]);
    await operator.ok('POST', `/api/admin/transcriptions/${author.id}/retry`);
    await author.cron(MINUTE);
    expect((await take.answer()).text).toBe('We left. It was far. We came back.');
    expect(await failures()).toEqual([]);
  },
);

test('an outage is waited out for two days, however often the page asks', async () => {
  const author = await newSpeaker(whisper(...Array(30).fill(BUSY)));
  const take = await newTake(author);
  for (let time = 0; time < 20; time++) expect(await take.phrase(0)).toBeNull();
  await author.cron(DAY);
  expect(await take.phrase(0)).toBeNull();
  await author.cron(3 * DAY);
  expect(await take.phrase(0)).toBe('[…]');
});

test('words that she saw do not vanish for a transcript under half as long', async () => {
  const take = await newTake(await newSpeaker(whisper('We.')));
  await take.phrase(0);
  await take.type('we kept bees behind the barn', 'complete');
  await take.handOver({ shown: 'we kept bees behind the barn' });
  expect((await take.answer()).text).toBe('we kept bees behind the barn');
});

test('what was filtered can still be read', async () => {
  const author = await newSpeaker(whisper('We sold up. Thanks for watching!'));
  const take = await newTake(author);
  await take.sound(0, frames(1));
  await take.phrase(0);
  expect(await author.ok('GET', '/api/recordings')).toMatchObject([
    { transcript: 'We sold up.', heard: 'We sold up. Thanks for watching!' },
  ]);
});

test('the model is shown her sentence so far, which then goes on across the pause', async () => {
  const run = whisper('We kept.', 'bees.');
  const take = await newTake(await newSpeaker(run));
  await take.phrase(0);
  await take.phrase(4000);
  await take.handOver();
  expect(run.mock.calls[1][1].initial_prompt).toBe('We kept');
  expect((await take.answer()).text).toBe('We kept bees.');
});

test('a very soft voice is sent, brought up to speaking level', async () => {
  const run = whisper('Yes.');
  const take = await newTake(await newSpeaker(run));
  // Half a second of a quiet room, then a voice at -65 dBFS.
  expect(await take.phrase(0, wav({ level: 25 }).fill(0, 44, 16_044))).toBe('Yes.');
  const sent = new Int16Array(new Uint8Array(Buffer.from(run.mock.calls[0][1].audio, 'base64')).buffer, 44);
  expect(Math.max(...sent) / 4000).toBeCloseTo(1, 0);
});

test('a recording kept with no transcriber is written down once there is one, unless it has been typed', async () => {
  const run = whisper('We kept bees.', 'They stung.');
  const author = await newSpeaker(run, { TRANSCRIPTION_PROVIDER: 'none' });
  const [first, second] = [await newTake(author, { startedAt: 1 }), await newTake(author, { startedAt: 2 })];
  const [typed, silent] = [await newTake(author, { question: 1 }), await newTake(author, { question: 2 })];
  for (const take of [first, second, typed, silent]) {
    await take.sound(0, frames(100));
    await take.handOver({ cut: take === silent });
  }
  await second.handOver({ done: true });
  await typed.type('We had a goat.', 'complete');
  await author.cron(DAY);
  expect(run).not.toHaveBeenCalled();

  author.env = { ...author.env, TRANSCRIPTION_PROVIDER: undefined };
  for (const day of [2, 3, 4]) await author.cron(day * DAY);
  expect(run.mock.calls.map(([, { audio }]) => audio)).toEqual(
    Array(2).fill(Buffer.from(frames(100)).toString('base64')),
  );
  const { text, status } = await first.answer();
  expect([text.split('\n\n').sort(), status]).toEqual([['They stung.', 'We kept bees.'], 'complete']);
});

test('the built-in writer is joined with a Whisper server, which gets only its own key', async () => {
  const [requests, addresses] = [[], new Set()];
  vi.spyOn(globalThis, 'fetch').mockImplementation((url, init) => {
    if (!String(url).startsWith('data:')) addresses.add(String(url));
    return answerAsOpenAi(new Request(url, init), { transcribe: () => 'We kept bees.', apiKey: 'its-own', requests });
  });
  const author = await newSpeaker(undefined, {
    AI_PROVIDER: 'builtin',
    OPENAI_API_KEY: OPENAI_KEY,
    TRANSCRIPTION_BASE_URL: 'https://whisper.test/v1',
    TRANSCRIPTION_API_KEY: 'its-own',
    // The stand-in refuses verbose_json for this model, as some servers do for all.
    TRANSCRIPTION_MODEL: 'small',
  });
  expect(await (await newTake(author)).phrase(0)).toBe('We kept bees.');
  expect([[...addresses], requests[0].model]).toEqual([['https://whisper.test/v1/audio/transcriptions'], 'small']);
  expect(await author.ok('GET', '/api/site')).toMatchObject({
    writer: 'built-in',
    aiProvider: null,
    transcriber: 'the AI service at whisper.test',
  });
});

test.each([
  ['', 'One. Two.'],
  ['One.', 'One. Two.'],
  ['won too', 'won too'],
])('a take abandoned for a day, over the draft "%s", is joined and told once', async (draft, expected) => {
  const author = await newSpeaker(whisper('One.', 'Two.'));
  const take = await newTake(author);
  for (const at of [0, 1]) await Promise.all([take.sound(at, frames(1)), take.phrase(at * 1000)]);
  await take.type(draft);
  await author.cron(DAY - HOUR);
  expect((await take.answer()).text).toBe(draft);
  await author.cron(DAY + HOUR);
  expect(await take.files()).toHaveLength(1);
  expect(await take.answer()).toEqual({ text: expected, status: 'recording' });
  await take.handOver({ shown: draft === 'won too' ? draft : '', done: true });
  expect(await take.answer()).toEqual({ text: 'One. Two.', status: 'complete' });
});

test('the names in one story go with the sound of her next', async () => {
  const run = whisper('We stayed with Siobhan in Tralee.', 'She came too.');
  const author = await newSpeaker(run);
  const first = await newTake(author);
  await first.phrase(0);
  await first.handOver({ done: true });
  await (await newTake(author, { question: 1 })).phrase(0);
  expect(run.mock.calls[1][1].initial_prompt).toBe('Siobhan, Tralee');
});
