/** What the screens must know about this deployment in order to claim only what it does. */
export interface Site {
  writer: 'built-in' | 'model';
  /** Who is sent authors' words, by name. Null if nobody is. */
  aiProvider: string | null;
  /** True when recordings are written down. */
  transcription: boolean;
  /** Who is sent authors' voices for that, by name. */
  transcriber: string | null;
  /** True when questions can be had aloud from the server. */
  voice: boolean;
  /** Null when buying is not set up. */
  checkout: { self: string; gift: string } | null;
  /** True when the checkout is the local stand-in that takes no money. */
  practiceCheckout: boolean;
  /** True when copies are ordered from the printer without an operator. */
  printer: boolean;
  /** The number that she can ring. Null when calls are not offered. */
  phone: { number: string; practice: boolean } | null;
  testimonial: { quote: string; name: string } | null;
  policyDate: string;
}

/** Carries a token or a code in place of a path's segment, which is then `-`, so that no log holds it. */
export const SECRET_HEADER = 'reminis-token';

/** Holds the language of this browser's screens, once an address has named one with `LOCALE_PARAMETER`. */
export const LOCALE_COOKIE = 'reminis_language';
export const LOCALE_PARAMETER = 'lang';
