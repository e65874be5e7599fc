import type { Locale } from '#messages/runtime';

/** A path on this site. It becomes a whole address when the letter is sent. */
export type SitePath = `/${string}`;

/** A plain string is a paragraph. All of it is text: nothing in a letter is ever taken for markup. */
export type Block = string | { quote: string } | { code: string } | { button: string; path: SitePath };

export interface Letter {
  subject: string;
  blocks: Block[];
  replyTo?: string;
  /** For mail that comes again and again. */
  unsubscribeToken?: string;
}

/** One that an earlier release queued names no language, and is in English. */
export type QueuedLetter = Letter & { locale?: Locale };
