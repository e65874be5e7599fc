import { Hono } from 'hono';
import { codeCheck } from '../../schema/requests/billing';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { findUsableCode } from './codes';

export const billingRoutes = new Hono<AppEnv>().post('/access-code/verify', jsonBody(codeCheck), async (c) => {
  const { plan } = await findUsableCode(c.var.services, c.req.valid('json').code);
  return c.json({ valid: true, plan });
});
