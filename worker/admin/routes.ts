import { Hono } from 'hono';
import { codeOrder } from '../../schema/requests/billing';
import { issueCodes } from '../billing/codes';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { asOperator } from './as-operator';

export const adminRoutes = new Hono<AppEnv>().post('/admin/codes', asOperator, jsonBody(codeOrder), async (c) => {
  const { plan, kind, count } = c.req.valid('json');
  return c.json({ codes: await issueCodes(c.var.services, plan, kind, count) });
});
