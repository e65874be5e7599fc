import type { ChapterId } from './book';
import type { CodeKind } from './codes';
import type { Tier } from './plans';

// What the operator's console is sent. Times are ISO strings, and nothing here holds story text.

export const SHORTEST_ADMIN_TOKEN = 24;

export const ACTIONS = [
  'ticket-answered',
  'codes-issued',
  'code-resent',
  'code-revoked',
  'email-corrected',
  'tier-changed',
  'premium-changed',
  'print-file-read',
  'print-status-changed',
  'copies-retried',
  'copies-cancelled',
  'printer-connected',
  'mail-retried',
  'book-retried',
  'transcription-retried',
  'backup',
  'restore',
] as const;
export type Action = (typeof ACTIONS)[number];

/** Lists are newest first and end here. A search finds the rest. */
export const LONGEST_LIST = 200;

export interface LoggedAction {
  id: number;
  action: Action;
  /** Null when it had none, or was an author who has since been erased. */
  subjectId: string | null;
  detail: string | null;
  createdAt: string;
}

export interface Ticket {
  id: string;
  name: string;
  email: string;
  phone: string;
  subject: string;
  message: string;
  createdAt: string;
  replies: { message: string; createdAt: string }[];
}

export interface ListedCode {
  code: string;
  kind: CodeKind;
  plan: Tier;
  status: 'unused' | 'used' | 'revoked';
  buyerEmail: string | null;
  /** Her name and address, unless she has been erased. */
  usedBy: string | null;
  createdAt: string;
}

export interface ListedOrder extends ListedCode {
  id: string;
  /** What Stripe's dashboard and her receipt know it by. */
  paymentIntent: string | null;
  /** In the currency's smallest unit. */
  amount: number | null;
  currency: string | null;
  live: boolean;
}

export interface ListedAuthor {
  id: string;
  firstName: string;
  lastName: string;
  email: string;
  emailConfirmed: boolean;
  /** Null for a relative, who is listed only on request. */
  tier: Tier | null;
  isPremium: boolean;
  /** The id of a print order of hers that has not been shipped. */
  openOrder: string | null;
  createdAt: string;
}

export interface Failures {
  /** A letter that is still `waiting` will be tried again by itself. */
  mail: {
    id: string;
    recipient: string;
    kind: string;
    status: 'waiting' | 'failed';
    attempts: number;
    lastError: string | null;
    createdAt: string;
  }[];
  /** With `unwritten` chapters, she has a book, but those stand in her own words. */
  books: {
    authorId: string;
    email: string;
    edition: number;
    failedAt: string;
    unwritten: ChapterId[];
    reason: string;
  }[];
  /** Phrases that the transcriber has failed on. Those not given up on will be tried again by themselves. */
  transcriptions: { authorId: string; email: string; phrases: number; givenUp: number; lastError: string | null }[];
}

export interface ModelUse {
  /** In UTC, as YYYY-MM. */
  month: string;
  purpose: string;
  model: string;
  authors: number;
  calls: number;
  inputTokens: number;
  outputTokens: number;
  audioSeconds: number;
  /** At list prices. Null for a model whose price we do not know. */
  dollars: number | null;
}

export interface SetupCheck {
  name: string;
  ok: boolean;
  /** What to do about it. Empty when all is well. */
  advice: string;
  /** A figure, where there is one. */
  detail?: string;
}
