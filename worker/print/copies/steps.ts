// What an order does next in each status. Every step is safe to repeat, and to be killed at any point.
import { eq } from 'drizzle-orm';
import { DAY, HOUR, later, MINUTE } from '../../../schema/calendar';
import type { CopyStatus } from '../../../schema/copies';
import { copyOrders, type FileCheck, type Item } from '../../../schema/tables/print-copies';
import { isReversed } from '../../billing/reversals';
import { CHECKOUT_LASTS, type Till, tillOf } from '../../billing/till';
import type { Services } from '../../platform/services';
import { fileUrl, standingBook } from './frozen';
import { owesRefund } from './news';
import { type Job, PrinterRefusal } from './printer';
import { type CopyRow, type Ending, frozenKey } from './rows';
import { requirePrinter } from './which-printer';

/** What to change, and how long to wait before the next step. With null there is none. */
export type Step = Partial<CopyRow> & { wait: number | null };
type Stepper = (services: Services, order: CopyRow) => Promise<Step>;

/** After this, a job that was asked for and is not to be found was never made. */
const JOB_SHOWS_WITHIN = 15 * MINUTE;
const GIVE_UP_PLACING = 3 * DAY;
const GIVE_UP_UNPAID = 7 * DAY;
const SLOW_CHECK = 30 * MINUTE;

const isOlder = ({ now }: Services, time: Date | null, age: number): boolean =>
  time !== null && later(time, age) <= now();

function end(ending: Ending, detail: string | null = null): Step {
  const status = ['files', 'refused', 'outage'].includes(ending) ? 'failed' : 'cancelled';
  return { status, ending, detail, wait: 0 };
}

/** Only for a call whose refusal leaves the printer with no job. */
const ifRefused =
  (ending: Ending) =>
  (error: unknown): Step => {
    if (!(error instanceof PrinterRefusal)) throw error;
    return end(ending, error.message);
  };

function requireTill(services: Services): Till {
  const till = tillOf(services);
  if (!till) throw new Error('STRIPE_SECRET_KEY is not set');
  return till;
}

async function reasonToStop(services: Services, order: CopyRow): Promise<Ending | null> {
  if (order.ending) return order.ending;
  if (order.paymentIntent && (await isReversed(services.db, order.paymentIntent))) return 'reversed';
  const patience = order.jobId ? GIVE_UP_UNPAID : GIVE_UP_PLACING;
  const isStuck = order.jobId
    ? order.trouble === 'printer-unpaid' && isOlder(services, order.troubledAt, patience)
    : isOlder(services, order.createdAt, patience);
  return isStuck ? 'outage' : null;
}

/** It asks Stripe too, in case the webhook never comes. */
const awaitPayment: Stepper = async (services, order) => {
  if (order.paymentIntent || order.price.total === 0) return { status: 'checking', wait: 0 };
  const ending = order.ending ?? (isOlder(services, order.createdAt, CHECKOUT_LASTS) ? 'unpaid' : null);
  if (!order.checkoutId) return ending ? end(ending) : { wait: 5 * MINUTE };
  const { paymentIntent, expired } = await requireTill(services)[ending ? 'close' : 'look'](order.checkoutId);
  if (paymentIntent) return { paymentIntent, wait: 0 };
  return expired ? end(ending ?? 'unpaid') : { wait: 5 * MINUTE };
};

const checkFiles: Stepper = async (services, order) => {
  const ending = await reasonToStop(services, order);
  if (ending) return end(ending);
  const printer = requirePrinter(services);
  // Stored first, since the printer fetches a cover as soon as it is told of it.
  if (order.items.some(({ cover }) => !cover)) {
    const sized = order.items.map(async (item) => ({ ...item, cover: await printer.coverSize(item, order.color) }));
    return { items: await Promise.all(sized), wait: 0 };
  }
  if (!order.checks) {
    const begin = (of: FileCheck['of']) => (item: Item) =>
      printer.beginCheck(of, fileUrl(services, order, item, of), item, order.color);
    const volumes = [...new Map(order.items.map((item) => [item.volume, item])).values()];
    return {
      checks: await Promise.all([...volumes.map(begin('interior')), ...order.items.map(begin('cover'))]),
      wait: 0,
    };
  }
  const verdicts = await Promise.all(order.checks.map((check) => printer.faultsIn(check)));
  const faults = verdicts.flatMap((some) => some ?? []);
  if (faults.length > 0) return end('files', faults.join(' ').slice(0, 500));
  if (!verdicts.includes(null)) return { status: 'placing', wait: 0 };
  return { wait: MINUTE, trouble: isOlder(services, order.createdAt, SLOW_CHECK) ? 'printer' : null };
};

const placed = ({ id, status }: Job): Step => ({ status: 'placed', jobId: id, printerStatus: status, wait: 0 });

const placeJob: Stepper = async (services, order) => {
  const { db, now } = services;
  if (order.attemptedAt) {
    const earlier = await requirePrinter(services).find(order.id);
    if (earlier) return placed(earlier);
    if (!isOlder(services, order.attemptedAt, JOB_SHOWS_WITHIN)) return { wait: MINUTE, trouble: order.trouble };
  }
  const ending = await reasonToStop(services, order);
  const book = !ending && (await standingBook(services, order));
  if (!book || !order.address) return end(ending ?? 'withdrawn');
  await db.update(copyOrders).set({ attemptedAt: now() }).where(eq(copyOrders.id, order.id));
  const placing = requirePrinter(services).place({
    ...order,
    orderId: order.id,
    title: book.title,
    email: order.buyerEmail ?? '',
    address: order.address,
    urlOf: (item, file) => fileUrl(services, order, item, file),
  });
  return placing.then(placed, ifRefused('refused'));
};

/** Always from the printer's own word on how the job stands now, so the order in which its news came does not matter. */
const followJob: Stepper = async (services, order) => {
  const [printer, jobId] = [requirePrinter(services), order.jobId ?? ''];
  const ending = await reasonToStop(services, order);
  if (ending && order.status === 'placed') {
    await printer.cancel(jobId).catch((error: unknown) => {
      if (!(error instanceof PrinterRefusal)) throw error;
    });
  }
  const { status: printerStatus, message, trackingUrls } = await printer.look(jobId);
  const step = ((): Step => {
    switch (printerStatus) {
      case 'SHIPPED':
      case 'DELIVERED':
        return { status: 'shipped', trackingUrls, wait: 0 };
      case 'CANCELED':
        return end(ending ?? 'printer');
      case 'REJECTED':
      case 'ERROR':
        return end('refused', message?.slice(0, 500));
      case 'PRODUCTION_READY':
      case 'IN_PRODUCTION':
        return { status: 'printing', ...(ending && { ending }), wait: 3 * HOUR };
      case 'UNPAID':
        return { trouble: 'printer-unpaid', wait: 20 * MINUTE };
      default:
        return { wait: ending ? 5 * MINUTE : HOUR };
    }
  })();
  return { ...step, printerStatus };
};

const settle: Stepper = async (services, order) => {
  await services.files.delete(frozenKey(order));
  if (order.paymentIntent && owesRefund(order)) {
    if (!(await isReversed(services.db, order.paymentIntent))) await requireTill(services).refund(order.paymentIntent);
    return { refundedAt: services.now(), wait: 0 };
  }
  const isOrphan = !order.authorId || !order.buyerId;
  return { wait: null, ...(isOrphan && { address: null, buyerEmail: null, trackingUrls: null, detail: null }) };
};

const STEPS: Record<CopyStatus, Stepper> = {
  unpaid: awaitPayment,
  checking: (services, order) => checkFiles(services, order).catch(ifRefused('files')),
  placing: placeJob,
  placed: followJob,
  printing: followJob,
  shipped: settle,
  cancelled: settle,
  failed: settle,
};

export const stepOf: Stepper = (services, order) => STEPS[order.status](services, order);
