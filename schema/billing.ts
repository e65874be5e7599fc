import type { Locale } from '#messages/runtime';

export const MAX_GIFT_MESSAGE_LENGTH = 400;
/** So that the certificate stays on one sheet. */
export const MAX_GIFT_MESSAGE_LINES = 6;
/** A gift is mailed at this hour on the buyer's clock. */
export const GIFT_HOUR = 9;

export interface GiftWording {
  toName: string;
  fromName: string;
  message: string;
}

export interface GiftDelivery {
  email: string;
  /** YYYY-MM-DD, on the buyer's calendar. */
  day: string;
  /** The language of its mail. */
  locale: Locale;
  sent: boolean;
}

/** A gift as its buyer sees it. It tells her nothing about whoever redeemed it. */
export interface Certificate extends GiftWording {
  code: string;
  status: 'waiting' | 'redeemed' | 'void';
  delivery: GiftDelivery | null;
}

export function redeemPath(code: string): `/${string}` {
  return `/register?gift_code=${code}`;
}

/** Where a gift is opened with one press. */
export function openPath(code: string): `/${string}` {
  return `/open?gift_code=${code}`;
}
