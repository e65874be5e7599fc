import type { Address } from '../../../schema/print';
import type { CoverSize } from '../../../schema/requests/print';
import type { FileCheck, Item } from '../../../schema/tables/print-copies';

export interface Parcel {
  items: Item[];
  color: boolean;
  address: Address;
}

/** In hundredths, with tax. */
export interface Cost {
  total: number;
  shipping: number;
  currency: string;
  suggestedAddress: string | null;
}

export interface Job {
  id: string;
  /** Lulu's name for it, such as `IN_PRODUCTION`. */
  status: string;
  message: string | null;
  trackingUrls: string[];
}

export interface NewJob extends Parcel {
  orderId: string;
  title: string;
  level: string;
  email: string;
  urlOf(item: Item, file: FileCheck['of']): string;
}

export interface Printer {
  deliveries(parcel: Parcel): Promise<{ level: string; days: [number, number] | null }[]>;
  cost(parcel: Parcel, level: string): Promise<Cost>;
  coverSize(item: Item, color: boolean): Promise<CoverSize>;
  beginCheck(of: FileCheck['of'], url: string, item: Item, color: boolean): Promise<FileCheck>;
  /** What is wrong with the file. Null while it is still being looked at. */
  faultsIn(check: FileCheck): Promise<string[] | null>;
  /** Not safe to repeat: the printer has no idempotency key. */
  place(job: NewJob): Promise<Job>;
  find(orderId: string): Promise<Job | undefined>;
  look(jobId: string): Promise<Job>;
  cancel(jobId: string): Promise<void>;
}

/** The printer has said no, so nothing was done and asking again is no use. Any other error leaves that open. */
export class PrinterRefusal extends Error {}
