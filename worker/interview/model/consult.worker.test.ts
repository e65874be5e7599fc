import { env } from 'cloudflare:workers';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { answerAsOpenAi, OPENAI_KEY } from '../../../test/stand-ins/openai-api';
import { newAuthor, tell } from '../../../test/worker/client';
import { rowsHolding } from '../../../test/worker/rows';
import { bankQuestions } from '../../questions/bank/bank';

// The model's five seconds pass only when a test says so.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const STORY = 'My cousin Wilbur taught me to fish off the old pier.';
const GOOD = {
  question: 'What did Wilbur like best about the pier?',
  theme: 'play',
  subject: 'Wilbur',
  names: ['Wilbur'],
  facts: [],
  gravity: null,
  acknowledgement: null,
};

async function interviewedBy(chat) {
  const author = await newAuthor();
  const [answer] = await tell(author, 'childhood', STORY);
  const requests = [];
  vi.spyOn(globalThis, 'fetch').mockImplementation((url, init) =>
    answerAsOpenAi(new Request(url, init), { chat, requests }),
  );
  author.env = { ...env, AI_PROVIDER: 'openai', OPENAI_API_KEY: OPENAI_KEY, OPENAI_BASE_URL: 'https://models.test/v1' };
  const next = async (stageId = 'childhood', skipCurrentTopic = false) =>
    (
      await author.ok('POST', '/api/memoir/next-question', {
        conversationId: `${author.id}.${stageId}`,
        skipCurrentTopic,
      })
    ).question;
  return { author, answer, requests, next };
}

test('the model’s question is asked, is the same after a reload, and goes with the answer it drew on', async () => {
  const { author, answer, requests, next } = await interviewedBy(() => GOOD);
  const [first, second] = await Promise.all([next(), next()]);
  expect(first).toMatchObject({ question: GOOD.question, origin: 'follow-up' });
  expect([second.id, (await next()).id]).toEqual([first.id, first.id]);
  expect(requests[0].system).not.toContain('Wilbur');
  await author.ok('DELETE', `/api/responses/${answer.id}`);
  expect((await rowsHolding(author.id)).filter((row) => /wilbur/i.test(row))).toEqual([]);
});

test('it remembers people from another stage, but nothing from a private answer', async () => {
  const facts = [{ answer: 0, name: 'Wilbur', note: 'her cousin' }];
  const { answer, requests, next } = await interviewedBy(() => ({ ...GOOD, facts }));
  await next();
  await next('later-years');
  expect(requests.at(-1).data.memory).toEqual({ childhood: ['Wilbur: her cousin'] });
  await env.DB.prepare("update answers set visibility = 'private' where id = ?").bind(answer.id).run();
  await next('middle-years');
  expect(JSON.stringify(requests.at(-1).data)).not.toContain('Wilbur');
});

test.each([
  ['fails', () => new Response(null, { status: 503 })],
  ['takes over five seconds', () => vi.advanceTimersByTimeAsync(5001).then(() => GOOD)],
  ['names someone she has not', () => ({ ...GOOD, question: 'What did Agnes think of the pier?', names: [] })],
  ['asks two things', () => ({ ...GOOD, question: 'Who was Wilbur? And the pier?' })],
  ['repeats a question', () => ({ ...GOOD, question: bankQuestions('childhood')[0].question })],
])('when the model %s, the built-in interviewer asks', async (_, chat) => {
  const { next, requests } = await interviewedBy(chat);
  expect((await next()).id).toBe(bankQuestions('childhood')[1].id);
  expect(requests).toHaveLength(1);
});

test('it may not stay on a topic that she skipped, or raise one that she ruled out', async () => {
  let question = GOOD.question;
  const { author, next } = await interviewedBy(() => ({ ...GOOD, question }));
  await next();
  question = 'How would you describe Wilbur to a stranger?';
  expect(await next('childhood', true)).toMatchObject({ origin: 'bank' });
  await author.ok('POST', '/api/user/avoided-topics', { kind: 'subject', value: 'wilbur' });
  expect(await next('later-years')).toMatchObject({ origin: 'bank' });
});
