import type { MiddlewareHandler } from 'hono';

/** `web/public/_headers` gives the app's files theirs, but never applies to what the worker makes. */
const HEADERS = Object.entries({
  // Her stories must not wait in the cache of a shared tablet.
  'cache-control': 'no-store',
  'content-security-policy':
    "default-src 'none'; style-src 'self'; media-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  // Not no-referrer, under which a browser posts a form with the origin "null".
  'referrer-policy': 'same-origin',
  'strict-transport-security': 'max-age=31536000',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
});

export const safeHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  for (const [name, value] of HEADERS) {
    if (!c.res.headers.has(name)) c.res.headers.set(name, value);
  }
};
