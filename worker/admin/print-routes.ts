import { Hono } from 'hono';
import { coverSize, fileChoice, orderFilter, statusChange } from '../../schema/requests/print';
import { advanceOrder, listOrders, orderFile } from '../book/print/fulfillment';
import { sendsMail } from '../mail/outbox';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { asOperator } from './as-operator';

export const printOrderRoutes = new Hono<AppEnv>()
  .get('/admin/print-orders', asOperator, async (c) =>
    c.json(await listOrders(c.var.services, parseInput(orderFilter, c.req.query()).status)),
  )
  .get('/admin/print-orders/:id/:volume/:file', asOperator, (c) => {
    const query = c.req.query();
    const size = Object.keys(query).length > 0 ? parseInput(coverSize, query) : undefined;
    return orderFile(c.var.services, c.req.param('id'), parseInput(fileChoice, c.req.param()), size);
  })
  .patch('/admin/print-orders/:id', asOperator, jsonBody(statusChange), sendsMail, async (c) =>
    c.json(await advanceOrder(c.var.services, c.req.param('id'), c.req.valid('json'))),
  );
