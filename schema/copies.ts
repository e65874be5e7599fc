// Printed copies that are ordered from the printer by themselves. One order is one parcel, one payment and one job.
import { m } from '#messages';
import { baseLocale, getLocale } from '#messages/runtime';
import { listIn, numberIn } from './locales';
import { type Address, addressLines, type Binding } from './print';

export type Copies = Record<Binding, number>;

export const LEGACY_COPIES: Copies = { hardback: 1, paperback: 3 };
export const NO_COPIES: Copies = { hardback: 0, paperback: 0 };
export const MOST_COPIES = 50;

/** The printer waits this long before it starts, and until then an order can be cancelled. */
export const HOURS_TO_CANCEL = 12;

export const OPEN_STATUSES = ['unpaid', 'checking', 'placing', 'placed', 'printing'] as const;
export const COPY_STATUSES = [...OPEN_STATUSES, 'shipped', 'cancelled', 'failed'] as const;
export type CopyStatus = (typeof COPY_STATUSES)[number];

export const isOpen = (status: CopyStatus): boolean => OPEN_STATUSES.some((open) => open === status);

/** Money is in the currency's hundredths. */
export interface Price {
  books: number;
  shipping: number;
  total: number;
  currency: string;
}

export interface Delivery {
  /** The printer's name for it, such as `GROUND`. */
  level: string;
  price: Price;
  /** Working days from the order, printing included. Null if the printer does not say. */
  days: [fewest: number, most: number] | null;
}

export interface Quote {
  proofId: string;
  pages: number[];
  /** Those of the copies that her plan pays for. */
  included: Copies;
  /** Cheapest first. */
  deliveries: Delivery[];
  /** How the printer would write the address, if that differs. */
  suggestedAddress: string | null;
}

export interface CopyOrder {
  id: string;
  status: CopyStatus;
  copies: Copies;
  color: boolean;
  /** Null once it has been erased. */
  to: string | null;
  buyerName: string;
  price: Price;
  orderedAt: string;
  headline: string;
  /** What happens next. */
  next: string;
  /** While it waits for this buyer to pay. */
  checkoutUrl: string | null;
  trackingUrls: string[];
  mayCancel: boolean;
}

export interface Shop {
  authorName: string;
  /** What her plan still pays for, if this buyer may use that. */
  included: Copies;
  mayOrder: boolean;
  /** For the author: those of her circle whom she could allow to order. */
  relatives: { id: string; name: string; mayOrder: boolean }[];
  practice: boolean;
  orders: CopyOrder[];
}

export interface ListedCopyOrder extends CopyOrder {
  buyerEmail: string | null;
  jobId: string | null;
  printerStatus: string | null;
  paymentIntent: string | null;
  /** What an operator should do, if anything. */
  advice: string | null;
}

export const countOf = ({ hardback, paperback }: Copies): number => hardback + paperback;

export function describeCopies(copies: Copies): string {
  const named = { hardback: m.copies_hardbacks, paperback: m.copies_paperbacks };
  const bindings = Object.keys(copies) as Binding[];
  return listIn(bindings.flatMap((binding) => (copies[binding] > 0 ? named[binding]({ count: copies[binding] }) : [])));
}

/** An order holds its country as a code. */
export function deliveryLines(address: Address): string[] {
  const country = new Intl.DisplayNames(getLocale(), { type: 'region' }).of(address.country) ?? address.country;
  return addressLines({ ...address, country });
}

export function money(hundredths: number, currency: string): string {
  // In much of the Spanish-speaking world, $ is the peso.
  const currencyDisplay = getLocale() === baseLocale ? 'symbol' : 'code';
  return numberIn(hundredths / 100, { style: 'currency', currency, currencyDisplay });
}
