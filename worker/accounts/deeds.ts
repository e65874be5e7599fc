import type { Context, MiddlewareHandler } from 'hono';
import type { Help } from '../../schema/family';
import type { Deed } from './deed-wording';

// A route says what it does, and the capabilities that come later in the order of imports act on that once it is done.

declare module 'hono' {
  interface ContextVariableMap {
    deed?: string;
    /** The change to the book by which the deed can be shown and undone. */
    changeId?: string | null;
    /** What a helper's deed was done to, by which it is shown and undone. */
    helped?: { kind: Help; subjectId?: string };
    tookBack?: boolean;
  }
}

/** How she is told of it, when it is her steward or her helper who does it. */
export function loggedAs(deed: Deed): MiddlewareHandler {
  return (c, next) => {
    c.set('deed', deed);
    return next();
  };
}

const HELPERS_DEEDS = {
  story: 'Recorded a story with you',
  private: 'Marked a story “Only me”',
  spelling: 'Fixed a spelling',
  translation: 'Typed or corrected a translation',
  phone: 'Changed your telephone number or the times of your calls',
} as const;

/** As `loggedAs`, for what her helper has done to one answer or by one correction. */
export function logHelp(
  c: Context,
  kind: keyof typeof HELPERS_DEEDS,
  subjectId?: string,
  deed: Deed = HELPERS_DEEDS[kind],
): void {
  c.set('deed', deed);
  c.set('helped', { kind, subjectId });
}

/** It may take something out of the book, and so out of an order. */
export const mayTakeBack: MiddlewareHandler = (c, next) => {
  c.set('tookBack', true);
  return next();
};
