import { and, eq, ne, sum } from 'drizzle-orm';
import { m } from '#messages';
import type { Book } from '../../../schema/book';
import {
  type Copies,
  countOf,
  type Delivery,
  LEGACY_COPIES,
  NO_COPIES,
  type Price,
  type Quote,
} from '../../../schema/copies';
import { may } from '../../../schema/plans';
import type { Proof } from '../../../schema/print';
import type { QuoteRequest } from '../../../schema/requests/copies';
import { printOrders } from '../../../schema/tables/print';
import { copyOrders, type Item } from '../../../schema/tables/print-copies';
import type { Actor } from '../../accounts/actor';
import { tillOf } from '../../billing/till';
import { bookSoFar } from '../../book/so-far';
import { logFailure } from '../../platform/log';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { spend } from '../../platform/throttle';
import { proofOf, requirePrintable } from '../proof';
import { type Cost, type Parcel, PrinterRefusal } from './printer';
import { notEnded } from './rows';
import { requirePrinter } from './which-printer';

/** Stripe takes no smaller payment. */
const SMALLEST_CHARGE = 50;

/** What her plan still pays for. An order placed by hand takes all of it, and only she and her steward may use it. */
export async function stillIncluded({ db }: Services, { author, member }: Actor): Promise<Copies> {
  if (!may(author, 'print') || (member && !member.steward)) return NO_COPIES;
  const [[byHand], [used]] = await db.batch([
    db
      .select({ id: printOrders.id })
      .from(printOrders)
      .where(and(eq(printOrders.authorId, author.id), ne(printOrders.status, 'needs-approval'))),
    db
      .select({
        hardback: sum(copyOrders.includedHardbacks).mapWith(Number).as('hardback'),
        paperback: sum(copyOrders.includedPaperbacks).mapWith(Number).as('paperback'),
      })
      .from(copyOrders)
      .where(and(eq(copyOrders.authorId, author.id), notEnded)),
  ]);
  const left = (binding: keyof Copies): number => Math.max(0, LEGACY_COPIES[binding] - (used?.[binding] ?? 0));
  return byHand ? NO_COPIES : { hardback: left('hardback'), paperback: left('paperback') };
}

function itemsOf(volumes: Proof['volumes'], copies: Copies): Item[] {
  return (['hardback', 'paperback'] as const)
    .filter((binding) => copies[binding] > 0)
    .flatMap((binding) =>
      volumes.map(({ number, pages }) => ({ volume: number, pages, binding, quantity: copies[binding] })),
    );
}

/** The margin is on the books alone. `free` is what the included copies would cost by the cheapest delivery. */
export function priceOf(cost: Cost, free: Cost | undefined, marginPercent: number): Price {
  const booksIn = (some?: Cost): number => (some ? some.total - some.shipping : 0);
  const books = Math.ceil((Math.max(0, booksIn(cost) - booksIn(free)) * (100 + marginPercent)) / 100);
  const shipping = Math.max(0, cost.shipping - (free?.shipping ?? 0));
  const { currency } = cost;
  if (books + shipping < SMALLEST_CHARGE) return { books: 0, shipping: 0, total: 0, currency };
  return { books, shipping, total: books + shipping, currency };
}

function explain(error: unknown): never {
  if (error instanceof PrinterRefusal) {
    throw new Refusal('invalid_input', m.refused_undeliverable({ message: error.message }));
  }
  logFailure('quote_failed', error);
  throw new Refusal('unavailable', m.refused_printer_down());
}

/** The book as it stands, and what each way of delivering these copies of it would cost. */
export async function quoteCopies(
  services: Services,
  actor: Actor,
  { hardback, paperback, color, ...address }: QuoteRequest,
): Promise<{ quote: Quote; book: Book; parcel: Parcel }> {
  const printer = requirePrinter(services);
  await spend(services, {
    of: m.too_many_prices_asked,
    by: actor.member?.id ?? actor.authorId,
    limit: 60,
    minutes: 60,
  });
  const [book, left] = await Promise.all([bookSoFar(services, actor.author), stillIncluded(services, actor)]);
  const { id: proofId, volumes, findings } = await proofOf(services, book);
  requirePrintable(findings);

  const included = { hardback: Math.min(hardback, left.hardback), paperback: Math.min(paperback, left.paperback) };
  const parcel = { items: itemsOf(volumes, { hardback, paperback }), color, address };
  const offered = await printer.deliveries(parcel).catch(explain);
  const costed = await Promise.all(
    offered.map(async (one) => ({ ...one, cost: await printer.cost(parcel, one.level) })),
  ).catch(explain);
  const [cheapest] = costed.sort((a, b) => a.cost.total - b.cost.total);
  if (!cheapest) throw new Refusal('invalid_input', m.refused_country(), { field: 'country' });
  const covered = { ...parcel, items: itemsOf(volumes, included) };
  const free = countOf(included) > 0 ? await printer.cost(covered, cheapest.level).catch(explain) : undefined;
  const deliveries = costed
    .map(
      ({ level, days, cost }): Delivery => ({
        level,
        days,
        price: priceOf(cost, free, services.config.PRINT_MARGIN_PERCENT),
      }),
    )
    .filter(({ price }) => price.total === 0 || tillOf(services));
  if (deliveries.length === 0) {
    throw new Refusal('not_set_up', m.refused_copies_no_payment());
  }
  const { suggestedAddress } = cheapest.cost;
  return {
    book,
    parcel,
    quote: { proofId, pages: volumes.map(({ pages }) => pages), included, deliveries, suggestedAddress },
  };
}
