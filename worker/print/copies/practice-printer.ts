import { luluCoverSize } from '../lulu';
import { type Job, type Printer, PrinterRefusal } from './printer';

const DELIVERIES = [
  { level: 'MAIL', days: [9, 15], cents: 569 },
  { level: 'EXPRESS', days: [5, 7], cents: 2499 },
] as const;
const BINDING_CENTS = { paperback: 200, hardback: 1100 };

export const practiceJobKey = (orderId: string): string => `practice-job:${orderId}`;

/** Stands in for Lulu in a local run, with made-up prices. Its jobs are in KV, and move on when its page is pressed. */
export function practicePrinter(kv: KVNamespace): Printer {
  const find = async (id: string): Promise<Job | undefined> =>
    (await kv.get<Job>(practiceJobKey(id), 'json')) ?? undefined;
  const keep = async (id: string, status: string): Promise<Job> => {
    const job = { id, status, message: null, trackingUrls: [] };
    await kv.put(practiceJobKey(id), JSON.stringify(job));
    return job;
  };
  return {
    find,
    deliveries: async () => DELIVERIES.map(({ level, days }) => ({ level, days: [...days] })),
    async cost({ items, color }, level) {
      const shipping = DELIVERIES.find((one) => one.level === level)?.cents ?? 0;
      const each = items.map(
        ({ binding, pages, quantity }) => quantity * (BINDING_CENTS[binding] + pages * (color ? 5 : 2)),
      );
      return {
        total: each.reduce((sum, one) => sum + one, shipping),
        shipping,
        currency: 'USD',
        suggestedAddress: null,
      };
    },
    coverSize: async ({ binding, pages }) => luluCoverSize(binding, pages),
    beginCheck: async (of) => ({ of, id: of }),
    faultsIn: async () => [],
    place: ({ orderId }) => keep(orderId, 'PRODUCTION_DELAYED'),
    look: async (id) => (await find(id)) ?? keep(id, 'CANCELED'),
    async cancel(id) {
      if ((await find(id))?.status !== 'PRODUCTION_DELAYED') throw new PrinterRefusal('It is in production.');
      await keep(id, 'CANCELED');
    },
  };
}
