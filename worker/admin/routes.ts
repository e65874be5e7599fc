import { Hono } from 'hono';
import { codeOrder } from '../../schema/requests/billing';
import { issueCodes } from '../billing/codes';
import { commit } from '../platform/database';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { recordAction } from './actions';
import { asOperator } from './as-operator';

export const adminRoutes = new Hono<AppEnv>().post('/admin/codes', asOperator, jsonBody(codeOrder), async (c) => {
  const { plan, kind, count } = c.req.valid('json');
  const { services } = c.var;
  const codes = await issueCodes(services, plan, kind, count);
  await commit(services.db, [recordAction(services, 'codes-issued', null, `${count} × ${plan} (${kind})`)]);
  return c.json({ codes });
});
