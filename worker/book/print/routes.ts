import { Hono } from 'hono';
import { approval, fileChoice } from '../../../schema/requests/print';
import { requireAbility } from '../../accounts/authors';
import { asAuthor } from '../../accounts/signed-in';
import { sendsMail } from '../../mail/outbox';
import { jsonBody, parseInput } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { photoSource } from '../photos/photos';
import { bookSoFar } from '../so-far';
import { approveProof, orderOf, toOrder } from './orders';
import { bookInProof, printFile, proofOf } from './proof';

export const printRoutes = new Hono<AppEnv>()
  .get('/print/proof', asAuthor, async (c) => {
    requireAbility(c.var.author, 'print');
    return c.json(await proofOf(await bookSoFar(c.var.services, c.var.author)));
  })
  .get('/print/proof/:proof/:volume/:file', asAuthor, async (c) => {
    const { services, author } = c.var;
    requireAbility(author, 'print');
    const choice = parseInput(fileChoice, c.req.param());
    return printFile(
      await bookInProof(services, author, c.req.param('proof')),
      photoSource(services, author.id),
      choice,
    );
  })
  .get('/print/order', asAuthor, async (c) => {
    const order = await orderOf(c.var.services, c.var.author.id);
    return c.json({ order: order ? toOrder(order) : null });
  })
  .post('/print/order', asAuthor, jsonBody(approval), sendsMail, async (c) => {
    requireAbility(c.var.author, 'print');
    return c.json(await approveProof(c.var.services, c.var.author, c.req.valid('json')));
  });
