import { Hono, type HonoRequest } from 'hono';
import { authorChange, codeRecipient, search, ticketReply } from '../../schema/requests/admin';
import { codeOrder } from '../../schema/requests/billing';
import { allow } from '../accounts/allow';
import { issueCodes } from '../billing/codes';
import { sendsMail } from '../mail/outbox';
import { reportCalls } from '../phone/overview';
import { jsonBody, parseInput, secretIn } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { listActions, recordAction } from './actions';
import { changeAuthor, findAuthors } from './authors';
import { backupRoutes } from './backup/routes';
import { findCodes, findOrders, resendCode, revokeCode } from './codes';
import { listFailures, retryBook, retryMail, retryTranscription } from './failures';
import { printOrderRoutes } from './print-routes';
import { checkSetup } from './setup';
import { answerTicket, listTickets } from './tickets';
import { listUsage } from './usage';

function sought(request: HonoRequest): string {
  return parseInput(search, request.query()).q;
}

export const adminRoutes = new Hono<AppEnv>()
  .route('/', printOrderRoutes)
  .route('/', backupRoutes)
  .get('/admin/setup', allow('operator'), async (c) => c.json(await checkSetup(c.var.services)))
  .get('/admin/tickets', allow('operator'), async (c) => c.json(await listTickets(c.var.services, sought(c.req))))
  .post('/admin/tickets/:id/reply', allow('operator'), jsonBody(ticketReply), sendsMail, async (c) => {
    await answerTicket(c.var.services, c.req.param('id'), c.req.valid('json').message);
    return c.json({ message: 'Your reply is on its way.' });
  })
  .get('/admin/codes', allow('operator'), async (c) => c.json(await findCodes(c.var.services, sought(c.req))))
  .post('/admin/codes', allow('operator'), jsonBody(codeOrder), async (c) => {
    const { services } = c.var;
    const { plan, kind, count } = c.req.valid('json');
    const logged = recordAction(services, 'codes-issued', null, `${count} × ${plan} (${kind})`);
    return c.json({ codes: await issueCodes(services, plan, kind, count, [logged]) });
  })
  .post('/admin/codes/:code/resend', allow('operator'), jsonBody(codeRecipient), sendsMail, async (c) => {
    await resendCode(c.var.services, secretIn(c, 'code'), c.req.valid('json'));
    return c.json({ message: 'The code is on its way.' });
  })
  .post('/admin/codes/:code/revoke', allow('operator'), async (c) => {
    await revokeCode(c.var.services, secretIn(c, 'code'));
    return c.json({ message: 'The code is revoked.' });
  })
  .get('/admin/orders', allow('operator'), async (c) => c.json(await findOrders(c.var.services, sought(c.req))))
  .get('/admin/authors', allow('operator'), async (c) =>
    c.json(await findAuthors(c.var.services, sought(c.req), c.req.query('relatives') === 'true')),
  )
  .patch('/admin/authors/:id', allow('operator'), jsonBody(authorChange), sendsMail, async (c) =>
    c.json(await changeAuthor(c.var.services, c.req.param('id'), c.req.valid('json'))),
  )
  .get('/admin/failures', allow('operator'), async (c) => c.json(await listFailures(c.var.services)))
  .post('/admin/mail/:id/retry', allow('operator'), sendsMail, async (c) => {
    await retryMail(c.var.services, c.req.param('id'));
    return c.json({ message: 'The mail is being tried again.' });
  })
  .post('/admin/books/:authorId/retry', allow('operator'), async (c) => {
    await retryBook(c.var.services, c.req.param('authorId'));
    return c.json({ message: 'The book is being tried again.' });
  })
  .post('/admin/transcriptions/:authorId/retry', allow('operator'), async (c) => {
    await retryTranscription(c.var.services, c.req.param('authorId'));
    return c.json({ message: 'The recordings are being tried again.' });
  })
  .get('/admin/calls', allow('operator'), async (c) => c.json(await reportCalls(c.var.services)))
  .get('/admin/usage', allow('operator'), async (c) => c.json(await listUsage(c.var.services)))
  .get('/admin/actions', allow('operator'), async (c) => c.json(await listActions(c.var.services)));
