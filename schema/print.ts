import { m } from '#messages';

const BINDINGS = ['paperback', 'hardback'] as const;
export type Binding = (typeof BINDINGS)[number];

/** What a printer needs for one volume: its pages, and a cover for each binding. */
export const PRINT_FILES = ['interior', ...BINDINGS] as const;
export type PrintFile = (typeof PRINT_FILES)[number];

export const COPIES = 'one hardback and three paperbacks';

export const ORDER_STATUSES = ['needs-approval', 'approved', 'printing', 'shipped'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export interface Address {
  name: string;
  street: string;
  city: string;
  /** Empty where the country has none, as is the postal code. */
  region: string;
  postalCode: string;
  country: string;
  phone: string;
}

export interface Finding {
  code: 'no_stories' | 'too_long' | 'volumes' | 'short' | 'blurry_photo' | 'missing_characters' | 'things_to_check';
  /** True if a printer would refuse the book; otherwise it is hers to weigh. */
  blocks: boolean;
  message: string;
}

export interface Proof {
  /** Names the book by its content, so any change makes another proof. */
  id: string;
  volumes: { number: number; pages: number }[];
  findings: Finding[];
}

export interface PrintOrder {
  id: string;
  status: OrderStatus;
  proofId: string;
  address: Address;
  /** Its proof was withdrawn while at the printer, where the books may already have been made. */
  interrupted: boolean;
}

/** What an order's frozen edition holds. Taking any of it back stops the order until she approves again. */
export interface OrderContents {
  answerIds: string[];
  photoIds: string[];
  /** The answers whose QR codes it prints. */
  codeIds: string[];
  /** Relatives' recollections, if it holds any. */
  voiceIds?: string[];
}

export interface OrderState {
  order: PrintOrder | null;
  /** The edition that she approved. Null once it has been withdrawn. */
  frozen: (OrderContents & Pick<Proof, 'volumes'>) | null;
}

export function addressLines({ name, street, city, region, postalCode, country }: Address): string[] {
  return [name, street, [city, region, postalCode].filter(Boolean).join(' '), country];
}

/** Its messages must be in ASCII, since the name goes in a header. */
export function printFileName(file: PrintFile, volume: number): string {
  const names = { interior: m.print_file_pages, paperback: m.print_file_paperback, hardback: m.print_file_hardback };
  return `${names[file]({ volume })}.pdf`;
}

/** The fewest pages that the printer will bind. */
export const FEWEST_PAGES = 32;

/** How many photos of the proof that she last asked for have been sent, and in how long. */
export type ProofProgress = Record<'began' | 'done' | 'total' | 'seconds', number>;
