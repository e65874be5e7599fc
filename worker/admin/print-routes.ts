import { Hono } from 'hono';
import { coverSize, fileChoice, orderFilter, statusChange } from '../../schema/requests/print';
import { allow } from '../accounts/allow';
import { givePass } from '../accounts/operator';
import { sendsMail } from '../mail/outbox';
import { commit } from '../platform/database';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { advanceOrder, listOrders, orderFile } from '../print/fulfillment';
import { recordAction } from './actions';

export const printOrderRoutes = new Hono<AppEnv>()
  .get('/admin/print-orders', allow('operator'), async (c) =>
    c.json(await listOrders(c.var.services, parseInput(orderFilter, c.req.query()).status)),
  )
  .get('/admin/print-orders/:id/:volume/:file', allow('operator'), async (c) => {
    const { services } = c.var;
    const { id, volume, file } = c.req.param();
    const query = c.req.query();
    const size = Object.keys(query).length > 0 ? parseInput(coverSize, query) : undefined;
    const reply = await orderFile(services, id, parseInput(fileChoice, { volume, file }), size);
    const read = recordAction(services, 'print-file-read', id, `volume ${Number(volume)}, ${file}`);
    if (c.req.method !== 'HEAD') await commit(services.db, [read]);
    return reply;
  })
  .post('/admin/print-pass', allow('operator'), async (c) => {
    await givePass(c);
    return c.json({ given: true });
  })
  .patch('/admin/print-orders/:id', allow('operator'), jsonBody(statusChange), sendsMail, async (c) => {
    const { services } = c.var;
    const id = c.req.param('id');
    const order = await advanceOrder(services, id, c.req.valid('json'));
    await commit(services.db, [recordAction(services, 'print-status-changed', id, order.status)]);
    return c.json(order);
  });
