import type { MiddlewareHandler } from 'hono';
import { every } from 'hono/combine';
import { secureHeaders } from 'hono/secure-headers';

const [NONE, SELF] = [["'none'"], ["'self'"]];

/** `web/public/_headers` gives the app's files theirs, but never applies to what the worker makes. */
export const safeHeaders: MiddlewareHandler = every(
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: NONE,
      styleSrc: SELF,
      mediaSrc: SELF,
      formAction: SELF,
      baseUri: NONE,
      frameAncestors: NONE,
    },
    // Not no-referrer, under which a browser posts a form with the origin "null".
    referrerPolicy: 'same-origin',
    strictTransportSecurity: 'max-age=31536000',
    xFrameOptions: 'DENY',
  }),
  async (c, next) => {
    await next();
    // Her stories must not wait in the cache of a shared tablet.
    c.res.headers.set('cache-control', 'no-store');
  },
);
