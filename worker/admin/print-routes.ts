import { Hono } from 'hono';
import { coverSize, fileChoice, orderFilter, statusChange } from '../../schema/requests/print';
import { allow } from '../accounts/allow';
import { givePass } from '../accounts/operator';
import { sendsMail } from '../mail/outbox';
import { commit } from '../platform/database';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { cancelCopies, listCopyOrders, lookAgain } from '../print/copies/orders';
import { requireCopyOrder } from '../print/copies/rows';
import { connectWebhook } from '../print/copies/webhook';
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
  .get('/admin/copies', allow('operator'), async (c) => c.json(await listCopyOrders(c.var.services)))
  .post('/admin/copies/:id/retry', allow('operator'), async (c) => {
    const { services } = c.var;
    const { id } = await requireCopyOrder(services.db, c.req.param('id'));
    await commit(services.db, [recordAction(services, 'copies-retried', id)]);
    await lookAgain(services, id);
    return c.json({ retried: true });
  })
  .delete('/admin/copies/:id', allow('operator'), async (c) => {
    const { services } = c.var;
    await cancelCopies(services, c.req.param('id'));
    await commit(services.db, [recordAction(services, 'copies-cancelled', c.req.param('id'))]);
    return c.json({ cancelling: true });
  })
  .post('/admin/printer/webhook', allow('operator'), async (c) => {
    await connectWebhook(c.var.services);
    await commit(c.var.services.db, [recordAction(c.var.services, 'printer-connected')]);
    return c.json({ connected: true });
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
