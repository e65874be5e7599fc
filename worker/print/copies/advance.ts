import { and, asc, eq, isNull, lte, or, sql } from 'drizzle-orm';
import { HOUR, later, MINUTE } from '../../../schema/calendar';
import { copyOrders } from '../../../schema/tables/print-copies';
import { deliverMail } from '../../mail/outbox';
import { logFailure } from '../../platform/log';
import type { Services } from '../../platform/services';
import { lettersOn } from './news';
import type { CopyRow } from './rows';
import { type Step, stepOf } from './steps';

/** Longer than all that a step can wait for. */
const CLAIM = 5 * MINUTE;
const LATE_AFTER = HOUR;
const ORDERS_PER_RUN = 8;
const MOST_STEPS = 12;

/** Tried again after as long as the trouble has lasted, from a minute up to an hour. */
function afterFailure({ now }: Services, order: CopyRow, error: unknown): Step {
  logFailure('copy_order_failed', error, { order: order.id, status: order.status });
  const isPrinters = ['checking', 'placing', 'placed', 'printing'].includes(order.status);
  const lasted = Number(now()) - Number(order.troubledAt ?? now());
  return { trouble: isPrinters ? 'printer' : 'payments', wait: Math.min(HOUR, Math.max(MINUTE, lasted)) };
}

/** Stores a step with its letters, and gives the order back if there is more to do at once. */
async function record(services: Services, order: CopyRow, { wait, ...step }: Step): Promise<CopyRow | undefined> {
  const { db, now } = services;
  const trouble = step.trouble ?? null;
  const troubledAt = trouble && ((trouble === order.trouble && order.troubledAt) || now());
  const changes = { ...step, trouble, troubledAt };
  const late = troubledAt !== null && later(troubledAt, LATE_AFTER) <= now();
  const { told, letters } = lettersOn(services, { ...order, ...changes }, late);
  const goesOn = sql`(${Number(wait === 0)} or ${copyOrders.nudges} != ${order.nudges})`;
  const [[stored]] = await db.batch([
    db
      .update(copyOrders)
      .set({
        ...changes,
        told,
        dueAt: sql`iif(${goesOn}, ${Number(now())}, ${wait === null ? null : Number(later(now(), wait))})`,
        claimedUntil: sql`iif(${goesOn}, ${Number(later(now(), CLAIM))}, null)`,
      })
      .where(eq(copyOrders.id, order.id))
      .returning(),
    ...letters,
  ]);
  return stored?.claimedUntil ? stored : undefined;
}

/** Takes an order as far as it can go now, if it is due and no other run has it. */
export async function advance(services: Services, id: string): Promise<void> {
  const { db, now } = services;
  const isFree = or(isNull(copyOrders.claimedUntil), lte(copyOrders.claimedUntil, now()));
  let order: CopyRow | undefined = await db
    .update(copyOrders)
    .set({ claimedUntil: later(now(), CLAIM) })
    .where(and(eq(copyOrders.id, id), lte(copyOrders.dueAt, now()), isFree))
    .returning()
    .get();
  if (!order) return;
  for (let steps = 0; order && steps < MOST_STEPS; steps++) {
    const standing: CopyRow = order;
    const step = await stepOf(services, standing).catch((error: unknown) => afterFailure(services, standing, error));
    order = await record(services, standing, step);
  }
  await deliverMail(services);
}

export async function advanceDueOrders(services: Services): Promise<void> {
  const due = await services.db
    .select({ id: copyOrders.id })
    .from(copyOrders)
    .where(lte(copyOrders.dueAt, services.now()))
    .orderBy(asc(copyOrders.dueAt))
    .limit(ORDERS_PER_RUN);
  for (const { id } of due) await advance(services, id);
}
