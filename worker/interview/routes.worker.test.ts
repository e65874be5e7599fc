import { env } from 'cloudflare:workers';
import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { STAGE_IDS } from '../../schema/stages';
import { authors } from '../../schema/tables/accounts';
import { answers } from '../../schema/tables/answers';
import { mentions } from '../../schema/tables/interview';
import { newAuthor, services, tell } from '../../test/worker/client';
import { STAYING } from '../language/english/interview/staying';
import { bankQuestions } from '../questions/bank/bank';

const rich = (text) =>
  `${text} The winters were long in those days and the road was often shut, so the evenings went by slowly with cards and talk beside the stove.`;
const RUTH = rich('My sister Ruth shared the room.');

async function converse(author, stageId = 'childhood') {
  const { id: conversationId } = (await author.ok('POST', '/api/memoir/start', { stageId })).conversation;
  const next = async (skipCurrentTopic = false) =>
    (await author.ok('POST', '/api/memoir/next-question', { conversationId, skipCurrentTopic })).question;
  const say = async (responseText) =>
    author.ok('POST', '/api/memoir/respond', { conversationId, questionId: (await next()).id, responseText });
  const hearOut = async (...texts) => {
    const asked = [];
    for (const text of texts) asked.push((await say(text)).questionText);
    return [...asked, (await next()).text];
  };
  return { conversationId, next, say, hearOut };
}

const THIN = Array(5).fill('Not much.');

describe('the conversation', () => {
  it('opens with the best question not yet answered, and shows it again on a reload', async () => {
    const author = await newAuthor();
    await tell(author, 'childhood', 'It was small.');
    const { next, conversationId } = await converse(author);
    const question = await next();
    const expected = bankQuestions('childhood')[1];
    expect(question).toEqual({ ...expected, text: expected.question, category: 'ai_conversation', conversationId });
    expect(await next()).toEqual(question);
  });

  it('gives requests at once the same follow-up', async () => {
    const { next, say } = await converse(await newAuthor());
    await say(RUTH);
    const all = await Promise.all([next(), next(), next(), next()]);
    expect(all[0].text).toContain('your sister Ruth');
    expect(all).toEqual(Array(4).fill(await next()));
  });

  it('brings a skipped question back only when the fresh ones have run out', async () => {
    const { next } = await converse(await newAuthor());
    const asked = [await next()];
    while (asked.length < 52) asked.push(await next(true));
    expect(asked[1].theme).not.toBe(asked[0].theme);
    expect(new Set(asked.slice(0, 50).map(({ id }) => id)).size).toBe(50);
    expect(asked.slice(50)).toEqual(asked.slice(0, 2));
  });

  it('refuses the wrong plan, an unknown stage, an empty answer and the conversation of another', async () => {
    const [author, other, basic] = [await newAuthor(), await newAuthor(), await newAuthor('storyteller')];
    const { conversationId, next } = await converse(author);
    const answer = { conversationId, questionId: (await next()).id, responseText: 'Mine.' };
    expect(await basic.refused('POST', '/api/memoir/start', { stageId: 'childhood' })).toMatchObject({
      code: 'subscription_required',
    });
    expect(await author.refused('POST', '/api/memoir/start', { stageId: 'nowhere' })).toMatchObject({ status: 404 });
    expect(await author.refused('POST', '/api/memoir/respond', { ...answer, responseText: ' ' })).toMatchObject({
      status: 400,
    });
    expect(await other.refused('POST', '/api/memoir/next-question', { conversationId })).toMatchObject({ status: 404 });
    expect(await other.refused('POST', '/api/memoir/respond', answer)).toMatchObject({ status: 404 });
  });
});

describe('following up', () => {
  it('moves on after a thin answer', async () => {
    const { next, say } = await converse(await newAuthor());
    await say('With my sister Ruth.');
    expect((await next()).origin).toBe('bank');
  });

  it('stops at three in a row', async () => {
    const { next, say } = await converse(await newAuthor());
    const origins = [];
    for (const who of ['My sister Ruth', 'My uncle Otto', 'My cousin Ivy', 'My aunt Pearl']) {
      await say(rich(`${who} came too.`));
      origins.push((await next()).origin);
    }
    expect(origins).toEqual(['follow-up', 'follow-up', 'follow-up', 'bank']);
  });

  it('is gentle after a loss, and then keeps off light subjects', async () => {
    const { next, say } = await converse(await newAuthor());
    await say(rich('My brother Tom died that year.'));
    expect(await next()).toMatchObject({ text: expect.stringContaining('your brother Tom'), prompt: STAYING.prompt });
    await say('He was kind.');
    expect(['play', 'celebrations', 'family', 'friends']).not.toContain((await next()).theme);
  });

  it('never asks about someone who hurt her, even when he comes up again', async () => {
    const author = await newAuthor();
    await (await converse(author, 'early-childhood')).hearOut('My uncle Otto beat us.');
    const asked = await (await converse(author)).hearOut(rich('My uncle Otto had a truck.'), ...THIN);
    expect(asked.join()).not.toContain('Otto');
  });

  it('returns once to a loose end from the fixed list of another stage, as she last edited it', async () => {
    const author = await newAuthor();
    const [told] = await tell(author, 'early-childhood', 'My cousin Ivy lived next door.');
    const { next, hearOut } = await converse(author);
    await next();
    await author.ok('PATCH', `/api/responses/${told.id}`, { originalTranscript: 'My cousin Eva lived next door.' });
    const asked = await hearOut(...THIN, ...THIN);
    expect(asked.filter((text) => /Ivy|Eva/.test(text))).toEqual([expect.stringContaining('your cousin Eva')]);
  });

  it('stops drawing on an answer once it is private', async () => {
    const { next, say, hearOut } = await converse(await newAuthor());
    const { id } = await say(`${RUTH} My uncle Otto came too.`);
    expect((await next()).origin).toBe('follow-up');
    await services.db.update(answers).set({ visibility: 'private' }).where(eq(answers.id, id));
    expect((await hearOut(...THIN)).join()).not.toMatch(/Ruth|Otto/);
  });

  it('forgets what a deleted answer mentioned', async () => {
    const { next, say } = await converse(await newAuthor());
    const { id } = await say('With my sister Ruth.');
    await next();
    const remembered = () => services.db.select().from(mentions).where(eq(mentions.answerId, id));
    expect(await remembered()).toHaveLength(1);
    await services.db.delete(answers).where(eq(answers.id, id));
    expect(await remembered()).toEqual([]);
  });

  it('keeps to the bank in another language', async () => {
    const author = await newAuthor();
    await services.db.update(authors).set({ language: 'de-DE' }).where(eq(authors.id, author.id));
    expect((await (await converse(author)).hearOut(RUTH, ...THIN)).join()).not.toContain('Ruth');
  });
});

/** Routes an author's requests through a D1 that notes each batch. */
function watchBatches(author) {
  const batches = [];
  const batch = async (statements) => {
    const results = await env.DB.batch(statements);
    batches.push(results.reduce((rows, { meta }) => rows + meta.rows_read, 0));
    return results;
  };
  author.env = { ...env, DB: { batch, prepare: (query) => env.DB.prepare(query) } };
  return batches;
}

it('sees a whole life through with no repeat, every theme, and no more reading in the last stage than the first', async () => {
  const author = await newAuthor('author', { dateOfBirth: '1940-01-01' });
  const batches = watchBatches(author);
  const texts = new Set();
  const costs = [];
  for (const [stage, stageId] of STAGE_IDS.entries()) {
    const { conversationId, next } = await converse(author, stageId);
    const themes = new Set();
    for (let turn = 0; turn < 50; turn++) {
      batches.length = 0;
      const question = await next();
      expect(batches).toHaveLength(2);
      if (turn === 40) costs.push(batches[0] + batches[1]);
      texts.add(question.text);
      themes.add(question.theme);
      const name = `Z${String.fromCharCode(97 + stage, 97 + (turn % 26), 97 + Math.floor(turn / 26))}`;
      const responseText = rich(`My cousin ${name} came to stay.`);
      await author.ok('POST', '/api/memoir/respond', { conversationId, questionId: question.id, responseText });
    }
    expect([...themes]).toEqual(expect.arrayContaining(bankQuestions(stageId).map(({ theme }) => theme)));
    expect(await author.refused('POST', '/api/memoir/next-question', { conversationId })).toMatchObject({
      status: 400,
      code: 'stage_complete',
    });
  }

  expect(texts.size).toBe(350);
  expect(costs.at(-1)).toBeLessThan(costs[0] * 1.25);
});
