import type { Context, MiddlewareHandler } from 'hono';
import { m } from '#messages';
import { Refusal } from './refusal';

export const isRead = (c: Context): boolean => c.req.method === 'GET' || c.req.method === 'HEAD';

/** Refuses a write that a browser makes for another site's page. Other programs send neither header, and pass. */
export const ownOrigin: MiddlewareHandler = async (c, next) => {
  if (!isRead(c)) {
    const origin = c.req.header('origin');
    const site = c.req.header('sec-fetch-site');
    const foreign = origin ? origin !== new URL(c.req.url).origin : site === 'cross-site' || site === 'same-site';
    if (foreign) throw new Refusal('wrong_origin', m.own_origin_this_request_came());
  }
  await next();
};
