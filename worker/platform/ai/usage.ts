import { and, eq, sql, sum } from 'drizzle-orm';
import { usage } from '../../../schema/tables/platform';
import type { Services } from '../services';

type Usage = typeof usage.$inferSelect;
export type PaidCall = Pick<Usage, 'authorId' | 'purpose' | 'model'>;
export type Cost = Partial<Pick<Usage, 'inputTokens' | 'outputTokens' | 'audioSeconds'>>;

/** For one author. 3,000 phrases are some five hours of talk, and a long book takes about 250 calls to write. */
export const CALLS_PER_DAY: Record<Usage['purpose'], number> = {
  transcription: 3000,
  interview: 500,
  writing: 1500,
  speech: 500,
};

const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

/** Adds to what she has used today. A call is counted before it is made, so that many at once cannot slip past. */
export function countCalls({ db }: Services, call: PaidCall, at: Date, calls: number, cost: Cost = {}) {
  const { inputTokens = 0, outputTokens = 0, audioSeconds = 0 } = cost;
  return db
    .insert(usage)
    .values({ ...call, day: dayOf(at), calls })
    .onConflictDoUpdate({
      target: [usage.authorId, usage.day, usage.purpose, usage.model],
      set: {
        calls: sql`${usage.calls} + ${calls}`,
        inputTokens: sql`${usage.inputTokens} + ${inputTokens}`,
        outputTokens: sql`${usage.outputTokens} + ${outputTokens}`,
        audioSeconds: sql`${usage.audioSeconds} + ${audioSeconds}`,
      },
    });
}

export function selectQuota({ db }: Services, { authorId, purpose }: PaidCall, at: Date) {
  return db
    .select({ holds: sql`${sum(usage.calls)} <= ${CALLS_PER_DAY[purpose]}`.mapWith(Boolean) })
    .from(usage)
    .where(and(eq(usage.authorId, authorId), eq(usage.day, dayOf(at)), eq(usage.purpose, purpose)));
}

/** Makes a call and records its cost, or returns null if her day's quota is spent. A call that fails is not counted. */
export async function withinQuota<Result extends { cost: Cost }>(
  services: Services,
  call: PaidCall,
  run: () => Promise<Result>,
): Promise<Result | null> {
  const at = services.now();
  const [, [quota]] = await services.db.batch([countCalls(services, call, at, 1), selectQuota(services, call, at)]);
  let result: Result | null = null;
  try {
    if (quota?.holds) result = await run();
    return result;
  } finally {
    await countCalls(services, call, at, result ? 0 : -1, result?.cost);
  }
}
