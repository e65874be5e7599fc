import type { MiddlewareHandler } from 'hono';

// A route says what it does, and the capabilities that come later in the order of imports act on that once it is done.

declare module 'hono' {
  interface ContextVariableMap {
    deed?: string;
    /** The change to the book by which the deed can be shown and undone. */
    changeId?: string | null;
    tookBack?: boolean;
  }
}

/** How she is told of it, when it is her steward who does it. */
export function loggedAs(deed: string): MiddlewareHandler {
  return (c, next) => {
    c.set('deed', deed);
    return next();
  };
}

/** It may take something out of the book, and so out of an order. */
export const mayTakeBack: MiddlewareHandler = (c, next) => {
  c.set('tookBack', true);
  return next();
};
