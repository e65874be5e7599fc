import { env } from 'cloudflare:workers';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { answerAsOpenAi, completion, OPENAI_KEY } from '../../../test/stand-ins/openai-api';
import { newAuthor } from '../../../test/worker/client';
import { openServices } from '../services';
import { askModel } from './model';

const schema = z.object({ word: z.string() });
const ASK = { purpose: 'writing', system: 'Rules.', data: { said: 'Hello' }, schema, maxTokens: 50, timeoutMs: 60_000 };

afterEach(() => vi.restoreAllMocks());

async function ask(settings, change = {}) {
  const { id } = await newAuthor();
  const outcome = await askModel(openServices({ ...env, ...settings }), id, { ...ASK, ...change }).catch(
    (error) => error,
  );
  return { outcome, usage: await env.DB.prepare('select * from usage where author_id = ?').bind(id).first() };
}

function askOpenAi(reply, requests = []) {
  const chat = () => reply;
  vi.spyOn(globalThis, 'fetch').mockImplementation((url, init) =>
    answerAsOpenAi(new Request(url, init), { chat, requests }),
  );
  return ask({ AI_PROVIDER: 'openai', OPENAI_API_KEY: OPENAI_KEY, OPENAI_BASE_URL: 'https://models.test/v1' });
}

const askWorkersAi = (run, WORKERS_AI_MODEL?, change?) =>
  ask({ LOCAL: undefined, AI_PROVIDER: 'workers-ai', AI: { run }, WORKERS_AI_MODEL }, change);

test('OpenAI is asked not to store her words, and the tokens are recorded against her', async () => {
  const requests = [];
  const { outcome, usage } = await askOpenAi({ word: 'yes' }, requests);
  expect(outcome).toEqual({ word: 'yes' });
  expect(requests).toMatchObject([
    { system: 'Rules.', data: { said: 'Hello' }, body: { store: false, reasoning_effort: 'none' } },
  ]);
  expect(usage).toMatchObject({ model: 'gpt-6-luna', calls: 1, input_tokens: 6, output_tokens: 4 });
});

const refusal = (status, type, headers?) => Response.json({ error: { message: 'Hello', type } }, { status, headers });

test.each([
  ['refused', () => Response.json(completion(null, { message: { content: null, refusal: 'No.' } }))],
  ['refused', () => Response.json(completion('', { finish_reason: 'content_filter' }))],
  ['cut-off', () => Response.json(completion('{"word":"yes"}', { finish_reason: 'length' }))],
  ['malformed', () => Response.json(completion('Certainly!'))],
  ['malformed', () => ({ other: 1 })],
  ['busy', () => refusal(503, 'server_error')],
  ['unavailable', () => refusal(429, 'insufficient_quota')],
  ['unavailable', () => refusal(404, 'invalid_request_error')],
])('an OpenAI reply is known as %s (%#), without quoting her', async (reason, reply) => {
  const { outcome } = await askOpenAi(reply());
  expect(outcome.reason).toBe(reason);
  expect(outcome.message).not.toContain('Hello');
});

test('a rate limit says how long to wait', async () => {
  const { outcome } = await askOpenAi(refusal(429, 'requests', { 'retry-after': '7' }));
  expect(outcome).toMatchObject({ passing: true, retryAfterMs: 7000 });
});

test('Workers AI is asked in the shape that each model takes', async () => {
  const run = vi
    .fn()
    .mockResolvedValueOnce(completion('{"word":"new"}'))
    .mockResolvedValueOnce({ response: { word: 'old' } });
  expect((await askWorkersAi(run)).outcome).toEqual({ word: 'new' });
  expect((await askWorkersAi(run, '@cf/meta/llama-3.3-70b-instruct-fp8-fast')).outcome).toEqual({ word: 'old' });
  expect(run.mock.calls.map(([, input]) => input)).toMatchObject([
    { max_completion_tokens: 50, chat_template_kwargs: { enable_thinking: false } },
    { max_tokens: 50, response_format: { json_schema: { type: 'object' } } },
  ]);
});

test.each([
  ['3040: Capacity temporarily exceeded', 'busy'],
  ['5028: This model was deprecated', 'unavailable'],
  ["JSON Mode couldn't be met", 'malformed'],
])('Workers AI’s "%s" is known as %s', async (message, reason) => {
  expect((await askWorkersAi(() => Promise.reject(new Error(message)))).outcome.reason).toBe(reason);
});

test('a model that never answers is given up on', async () => {
  expect((await askWorkersAi(() => new Promise(() => {}), undefined, { timeoutMs: 10 })).outcome.reason).toBe('slow');
});
