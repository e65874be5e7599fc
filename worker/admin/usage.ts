import { countDistinct, desc, sql, sum } from 'drizzle-orm';
import { LONGEST_LIST, type ModelUse } from '../../schema/admin';
import { usage } from '../../schema/tables/platform';
import type { Services } from '../platform/services';

/** Dollars for a million tokens in and out, or for a minute of sound. */
const LIST_PRICES = new Map<string, { input?: number; output?: number; minute?: number }>([
  ['@cf/google/gemma-4-26b-a4b-it', { input: 0.1, output: 0.3 }],
  ['gpt-6-luna', { input: 0.1, output: 0.5 }],
  ['@cf/openai/whisper-large-v3-turbo', { minute: 0.00051 }],
  // Its tokens are characters.
  ['@cf/deepgram/aura-2-en', { input: 30 }],
  ['@cf/deepgram/aura-2-es', { input: 30 }],
  ['gpt-transcribe', { minute: 0.0045 }],
]);

function costOf(use: Omit<ModelUse, 'dollars'>): number | null {
  const price = LIST_PRICES.get(use.model);
  if (!price) return null;
  const { input = 0, output = 0, minute = 0 } = price;
  return (use.inputTokens * input + use.outputTokens * output) / 1_000_000 + (use.audioSeconds / 60) * minute;
}

export async function listUsage({ db }: Services): Promise<ModelUse[]> {
  const month = sql<string>`substr(${usage.day}, 1, 7)`;
  const rows = await db
    .select({
      month,
      purpose: usage.purpose,
      model: usage.model,
      authors: countDistinct(usage.authorId),
      calls: sum(usage.calls).mapWith(Number),
      inputTokens: sum(usage.inputTokens).mapWith(Number),
      outputTokens: sum(usage.outputTokens).mapWith(Number),
      audioSeconds: sum(usage.audioSeconds).mapWith(Number),
    })
    .from(usage)
    .groupBy(month, usage.purpose, usage.model)
    .orderBy(desc(month), usage.purpose)
    .limit(LONGEST_LIST);
  return rows.map((use) => ({ ...use, dollars: costOf(use) }));
}
