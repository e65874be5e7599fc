import { Hono } from 'hono';
import { m } from '#messages';
import { ticket } from '../../schema/requests/support';
import { allow, findAccount } from '../accounts/allow';
import { spendMailAllowance } from '../mail/allowance';
import { sendsMail } from '../mail/outbox';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { openTicket } from './tickets';

export const supportRoutes = new Hono<AppEnv>().post(
  '/support/ticket',
  allow('anyone'),
  jsonBody(ticket),
  sendsMail,
  async (c) => {
    const written = c.req.valid('json');
    await spendMailAllowance(c, 'ticket', written.email);
    const id = await openTicket(c.var.services, written, (await findAccount(c))?.person.id ?? null);
    return c.json({ id, message: m.reply_ticket_sent() }, 201);
  },
);
