import { env } from 'cloudflare:workers';
import { beforeAll, describe, expect, test } from 'vitest';
import { newAuthor, tell } from '../test/worker/client';
import { newSpeaker, newTake } from '../test/worker/voice';
import { watchedDatabase } from '../test/worker/watched-database';

const STORY =
  'My sister Ruth and I used to walk down to the river every morning before school, and she taught me how to whistle through a blade of grass while we waited for the boat.';
let author;
let draft;

beforeAll(async () => {
  author = await newAuthor();
  await tell(author, 'childhood', STORY, STORY);
  draft = await author.ok('POST', '/api/responses/draft', { questionId: 'later-years.home-now' });
});

/** Makes a request, and counts its D1 trips one after another. Trips that overlap count once. */
async function trace(method, path, body?) {
  const queries = [];
  const kvAnswered = Promise.withResolvers();
  let deepest = 0;
  const DB = watchedDatabase(async (sent, run) => {
    queries.push(...sent);
    const depth = deepest + 1;
    // Far from the database, KV answers before D1 does. Here that order has to be imposed.
    await kvAnswered.promise;
    const result = await run();
    deepest = Math.max(deepest, depth);
    return result;
  });
  const SESSIONS = { get: (key) => env.SESSIONS.get(key).finally(kvAnswered.resolve) };
  author.env = { ...env, DB, SESSIONS };
  await author.ok(method, path, body);
  return { trips: deepest, queries };
}

const conversation = () => ({ conversationId: `${author.id}.childhood` });

describe.each([
  [
    'saving',
    2,
    () =>
      trace('POST', '/api/responses', {
        questionId: 'later-years.good-day-now',
        originalTranscript: STORY,
        writeId: 'a',
      }),
  ],
  [
    'saving in the interview',
    2,
    () =>
      trace('POST', '/api/memoir/respond', { ...conversation(), questionId: 'childhood.chores', responseText: STORY }),
  ],
  [
    'autosaving',
    2,
    () => trace('PATCH', `/api/responses/${draft.id}/autosave`, { originalTranscript: 'We came', writeId: 'b' }),
  ],
  ['progress', 1, () => trace('GET', '/api/user/progress')],
  ['the next question', 2, () => trace('POST', '/api/memoir/next-question', conversation())],
])('%s', (_, expected, request) => {
  test(`takes ${expected} D1 round trips in a row, sign-in included, and scans no table`, async () => {
    const { trips, queries } = await request();
    expect(trips).toBe(expected);
    const plans = await env.DB.batch(
      queries.map(({ sql, values }) => env.DB.prepare(`explain query plan ${sql}`).bind(...values)),
    );
    const steps = plans.flatMap(({ results }) => results.map(({ detail }) => detail));
    expect(steps.filter((step) => step.startsWith('SEARCH')).length).toBeGreaterThan(0);
    // A list sent as JSON, or a single row of values, is not a table.
    expect(steps.filter((step) => /^SCAN (?!.*VIRTUAL TABLE|.*CONSTANT ROW|\(subquery)/.test(step))).toEqual([]);
  });
});

test('a phrase takes four trips in a row to D1 and R2 together, sign-in included', async () => {
  const speaker = await newSpeaker(async () => ({ text: 'We kept bees.' }));
  const take = await newTake(speaker);
  let deepest = 0;
  const trip = async (run) => {
    const depth = deepest + 1;
    const result = await run();
    deepest = Math.max(deepest, depth);
    return result;
  };
  const counted =
    (_, method) =>
    (...given) =>
      trip(() => env.FILES[method](...given));
  speaker.env = { ...speaker.env, DB: watchedDatabase((_, run) => trip(run)), FILES: new Proxy({}, { get: counted }) };
  expect(await take.phrase(0)).toBe('We kept bees.');
  expect(deepest).toBe(4);
});
