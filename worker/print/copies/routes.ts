import { Hono, type MiddlewareHandler } from 'hono';
import { copyOrder, quoteRequest } from '../../../schema/requests/copies';
import { fileChoice } from '../../../schema/requests/print';
import type { Actor } from '../../accounts/actor';
import { allow } from '../../accounts/allow';
import { requireAbility } from '../../accounts/authors';
import { notFound } from '../../platform/refusal';
import { jsonBody, parseInput, readBytes } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { fileForPrinter } from './frozen';
import { cancelCopies, mayOrder, orderCopies, readShop } from './orders';
import { quoteCopies } from './quote';
import { receiveJobEvent } from './webhook';

const inCircle = allow('author', 'member');

const asBuyer: MiddlewareHandler<AppEnv & { Variables: { actor: Actor } }> = (c, next) => {
  if (!mayOrder(c.var.actor)) throw notFound('Circle');
  requireAbility(c.var.actor.author, 'book');
  return next();
};

export const copyRoutes = new Hono<AppEnv>()
  .get('/print/copies', inCircle, async (c) => c.json(await readShop(c.var.services, c.var.actor)))
  .post('/print/copies/quote', inCircle, asBuyer, jsonBody(quoteRequest), async (c) =>
    c.json((await quoteCopies(c.var.services, c.var.actor, c.req.valid('json'))).quote),
  )
  .post('/print/copies', inCircle, asBuyer, jsonBody(copyOrder), async (c) => {
    if (c.var.actor.member?.steward) c.set('deed', 'Ordered printed copies');
    return c.json(await orderCopies(c.var.services, c.var.actor, c.req.valid('json')));
  })
  // Even someone who may no longer order can cancel what they have paid for.
  .delete('/print/copies/:id', inCircle, async (c) => {
    await cancelCopies(c.var.services, c.req.param('id'), c.var.actor);
    return c.json({ cancelling: true });
  })
  .get('/printer/files/:token/:volume/:file', allow('anyone'), (c) =>
    fileForPrinter(c.var.services, c.req.param('token'), parseInput(fileChoice, c.req.param())),
  )
  .post('/printer/webhook', allow('anyone'), async (c) => {
    await receiveJobEvent(c.var.services, await readBytes(c.req), c.req.header('lulu-hmac-sha256'));
    return c.json({ received: true });
  });
