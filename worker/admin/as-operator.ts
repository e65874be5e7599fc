import type { MiddlewareHandler } from 'hono';
import { Refusal } from '../platform/refusal';
import type { AppEnv } from '../platform/services';
import { sameSecret } from '../platform/tokens';

/** With no ADMIN_TOKEN set, nobody is an operator. */
export const asOperator: MiddlewareHandler<AppEnv> = async (c, next) => {
  const expected = c.var.services.config.ADMIN_TOKEN;
  const given = c.req.header('authorization')?.match(/^Bearer +(.+)$/i)?.[1];
  if (!expected || !given || !sameSecret(given, expected)) {
    throw new Refusal('wrong_admin_token', 'This needs the operator’s ADMIN_TOKEN, sent as a bearer token.');
  }
  await next();
};
