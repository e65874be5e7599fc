import { z } from 'zod';
import type { Config } from '../config';
import type { Services } from '../services';
import { type Failure, ModelFailure, toModelFailure } from './model-failure';
import { openAiClient, providerOf, writerServer } from './provider';
import { type Cost, withinQuota } from './usage';

export interface Ask<Schema extends z.ZodType> {
  purpose: 'interview' | 'writing';
  /** Our instructions. Never put an author's words here. */
  system: string;
  /** Sent as JSON in a message of its own, so that her words are data and never instructions. */
  data: unknown;
  /** An object whose fields are all required: providers enforce nothing looser. */
  schema: Schema;
  maxTokens: number;
  timeoutMs: number;
}

export function hasModel(config: Config): boolean {
  return providerOf(config) !== null;
}

/** For sizing prompts and prices. English runs to about four characters a token. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 4);
}

const tokens = z.object({ prompt_tokens: z.int(), completion_tokens: z.int() }).nullish().catch(null);

const chatReply = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
    }),
  ),
});

/** Workers AI's older models reply like this, with the JSON already parsed. */
const olderReply = z.object({ response: z.union([z.string(), z.looseObject({})]) });

function requestFor({ purpose, system, data, schema, maxTokens }: Ask<z.ZodType>) {
  const { $schema: _, ...shape } = z.toJSONSchema(schema);
  return {
    messages: [
      { role: 'system' as const, content: system },
      { role: 'user' as const, content: JSON.stringify(data) },
    ],
    max_completion_tokens: maxTokens,
    response_format: { type: 'json_schema' as const, json_schema: { name: purpose, strict: true, schema: shape } },
  };
}

type Request = ReturnType<typeof requestFor>;

/** Reasoning is slow and counts against the reply's length, so it is turned off for the models that are known to allow that. */
function reasoning({ REASONING_EFFORT: chosen }: Config, allowsNone: boolean): { reasoning_effort?: 'none' } {
  const effort = chosen ?? (allowsNone ? 'none' : 'omit');
  return effort === 'omit' ? {} : { reasoning_effort: effort as 'none' };
}

function callWorkersAi(
  { ai, config }: Services,
  model: string,
  request: Request,
  signal: AbortSignal,
): Promise<unknown> {
  const { messages, max_completion_tokens: max_tokens, response_format: format } = request;
  if (model.includes('/llama-')) {
    const response_format = { type: format.type, json_schema: format.json_schema.schema };
    return ai.run(model, { messages, max_tokens, response_format }, { signal });
  }
  const isDeepSeek = model.includes('deepseek');
  const noReasoning = {
    ...reasoning(config, isDeepSeek),
    ...(!isDeepSeek && { chat_template_kwargs: { enable_thinking: false } }),
  };
  return ai.run(model, { ...request, ...noReasoning }, { signal });
}

async function callOpenAi(
  { config }: Services,
  model: string,
  request: Request,
  signal: AbortSignal,
): Promise<unknown> {
  const client = await openAiClient(writerServer(config));
  return client.chat.completions.create(
    { model, store: false, ...request, ...reasoning(config, /^gpt-([5-9]|\d\d)/.test(model)) },
    { signal, timeout: 600_000 },
  );
}

function contentOf(reply: unknown): unknown {
  const fail = (reason: Failure): never => {
    throw new ModelFailure(reason);
  };
  const choice = chatReply.safeParse(reply).data?.choices[0];
  if (choice?.message.refusal || choice?.finish_reason === 'content_filter') fail('refused');
  if (choice?.finish_reason === 'length') fail('cut-off');
  const content = choice?.message.content ?? olderReply.safeParse(reply).data?.response;
  if (typeof content !== 'string') return content;
  try {
    return JSON.parse(content.trim().replace(/^```(?:json)?|```$/g, ''));
  } catch {
    return fail('malformed');
  }
}

/** One call to whichever model is set up. Throws a `ModelFailure` unless the reply fits the schema. */
export async function askModel<Schema extends z.ZodType>(
  services: Services,
  authorId: string,
  ask: Ask<Schema>,
): Promise<z.output<Schema>> {
  const { config } = services;
  const provider = providerOf(config);
  if (!provider) throw new ModelFailure('unavailable');
  const [call, model] =
    provider === 'openai' ? [callOpenAi, config.OPENAI_MODEL] : [callWorkersAi, config.WORKERS_AI_MODEL];

  // A reply is paid for whether or not it is any good, so its tokens are recorded before it is judged.
  const paid = await withinQuota(services, { authorId, purpose: ask.purpose, model }, async () => {
    const reply = await withinTime(ask.timeoutMs, (signal) => call(services, model, requestFor(ask), signal));
    const used = z.object({ usage: tokens }).safeParse(reply).data?.usage;
    const cost: Cost = { inputTokens: used?.prompt_tokens, outputTokens: used?.completion_tokens };
    return { reply, cost };
  });
  if (!paid) throw new ModelFailure('quota');
  const parsed = ask.schema.safeParse(contentOf(paid.reply));
  if (!parsed.success) throw new ModelFailure('malformed');
  return parsed.data;
}

/** Gives up on time even if the provider takes no notice of the signal. */
async function withinTime(timeoutMs: number, call: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
  const { promise: late, reject } = Promise.withResolvers<never>();
  const stop = new AbortController();
  const timer = setTimeout(() => {
    reject(new ModelFailure('slow'));
    stop.abort();
  }, timeoutMs);
  try {
    return await Promise.race([late, call(stop.signal)]);
  } catch (error) {
    throw toModelFailure(error);
  } finally {
    clearTimeout(timer);
  }
}
