import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { log, withRequestId } from './log';
import { newId } from './tokens';

/** Gives each request an id, which is on its reply and on every line logged for it. */
export const logRequests: MiddlewareHandler = (c, next) => {
  const id = newId();
  return withRequestId(id, async () => {
    const began = Date.now();
    await next();
    c.res.headers.set('x-request-id', id);
    // In a terminal, a line for each success would bury the rest.
    if (LOCAL_BUILD && c.res.status < 400) return;
    // The route's pattern, never the path: some paths hold a token or a code.
    log('request', { method: c.req.method, route: routePath(c, -1), status: c.res.status, ms: Date.now() - began });
  });
};
