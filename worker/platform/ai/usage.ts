import { and, eq, sql, sum } from 'drizzle-orm';
import { usage } from '../../../schema/tables/platform';
import type { Services } from '../services';

type Usage = typeof usage.$inferSelect;
export type PaidCall = Pick<Usage, 'authorId' | 'purpose' | 'model'>;
export type Cost = Partial<Pick<Usage, 'inputTokens' | 'outputTokens' | 'audioSeconds'>>;

/** For one author. 3,000 phrases are some five hours of talk, and a long book takes about 250 calls to write. */
export const CALLS_PER_DAY: Record<Usage['purpose'], number> = { transcription: 3000, interview: 500, writing: 1500 };

/** Makes a call and records its cost, or returns null if her day's quota is spent. A call that fails is not counted. */
export async function withinQuota<Result extends { cost: Cost }>(
  { db, now }: Services,
  call: PaidCall,
  run: () => Promise<Result>,
): Promise<Result | null> {
  const day = now().toISOString().slice(0, 10);
  const today = and(eq(usage.authorId, call.authorId), eq(usage.day, day), eq(usage.purpose, call.purpose));
  const add = (calls: number, { inputTokens = 0, outputTokens = 0, audioSeconds = 0 }: Cost = {}) =>
    db
      .insert(usage)
      .values({ ...call, day, calls })
      .onConflictDoUpdate({
        target: [usage.authorId, usage.day, usage.purpose, usage.model],
        set: {
          calls: sql`${usage.calls} + ${calls}`,
          inputTokens: sql`${usage.inputTokens} + ${inputTokens}`,
          outputTokens: sql`${usage.outputTokens} + ${outputTokens}`,
          audioSeconds: sql`${usage.audioSeconds} + ${audioSeconds}`,
        },
      });

  // Counted first, so that calls made all at once cannot slip past together.
  const [, [spent]] = await db.batch([
    add(1),
    db
      .select({ calls: sum(usage.calls) })
      .from(usage)
      .where(today),
  ]);
  let result: Result | null = null;
  try {
    if (Number(spent?.calls) <= CALLS_PER_DAY[call.purpose]) result = await run();
    return result;
  } finally {
    await (result ? add(0, result.cost) : add(-1));
  }
}
