// The pages that stand in for Stripe and for Lulu in a local run.

import { Hono } from 'hono';
import { html } from 'hono/html';
import { m } from '#messages';
import { describeCopies, isOpen, money } from '../../../schema/copies';
import { allow } from '../../accounts/allow';
import { sendPracticeEvent } from '../../billing/practice';
import { devPage } from '../../platform/dev-page';
import { notFound } from '../../platform/refusal';
import type { AppEnv, Services } from '../../platform/services';
import { fileUrl } from './frozen';
import { newsOf, pathOf } from './news';
import { lookAgain, receivePayment } from './orders';
import { practiceJobKey } from './practice-printer';
import type { Job } from './printer';
import { type CopyRow, copiesIn, requireCopyOrder } from './rows';
import { isPracticePrinter } from './which-printer';

/** From each status of a job, where a press can take it. */
const MOVES: Record<string, Record<string, () => string>> = {
  PRODUCTION_DELAYED: {
    IN_PRODUCTION: m.practice_printer_start,
    REJECTED: m.practice_printer_reject,
  },
  IN_PRODUCTION: { SHIPPED: m.practice_printer_ship, ERROR: m.practice_printer_fail },
};

const back = (order: CopyRow) => html`<p><a href="${pathOf(order)}">${m.practice_back_to_order()}</a></p>`;

function checkoutPage(order: CopyRow) {
  return devPage(
    m.practice_till_title(),
    html`<p><strong>${m.practice_till_lead()}</strong> ${m.practice_till_about()}</p>
<form method="post"><h2>${describeCopies(copiesIn(order))}: ${money(order.price.total, order.price.currency)}</h2><button>${m.practice_till_pay()}</button></form>
${back(order)}`,
  );
}

function printerPage(services: Services, order: CopyRow) {
  const files = order.items.map(
    (item) =>
      html`<p>${m.practice_printer_volume(item)} <a href="${fileUrl(services, order, item, 'interior')}">${m.practice_printer_pages()}</a> ${m.practice_printer_and()} <a href="${fileUrl(services, order, item, 'cover')}">${m.practice_printer_cover()}</a></p>`,
  );
  const moves = Object.entries(MOVES[order.printerStatus ?? ''] ?? {}).map(
    ([status, label]) => html`<button formaction="?status=${status}">${label()}</button> `,
  );
  return devPage(
    m.practice_printer_title(),
    html`<p><strong>${m.practice_printer_lead()}</strong> ${m.practice_printer_about()}</p>
<form method="post"><h2>${newsOf(order).headline}</h2>${isOpen(order.status) && [files, moves]}</form>
${back(order)}`,
  );
}

export function practiceCopyRoutes(): Hono<AppEnv> {
  const practised = async (services: Services, id: string, isOn: boolean): Promise<CopyRow> => {
    if (!isOn) throw notFound('Route');
    return requireCopyOrder(services.db, id);
  };
  const atTill = (services: Services, id: string) => practised(services, id, !services.config.STRIPE_SECRET_KEY);
  const atPrinter = (services: Services, id: string) => practised(services, id, isPracticePrinter(services.config));
  return new Hono<AppEnv>()
    .get('/copies/:id/checkout', allow('anyone'), async (c) =>
      c.html(checkoutPage(await atTill(c.var.services, c.req.param('id')))),
    )
    .post('/copies/:id/checkout', allow('anyone'), async (c) => {
      const order = await atTill(c.var.services, c.req.param('id'));
      const paid = {
        id: order.checkoutId,
        payment_status: 'paid',
        payment_intent: `pi_practice_${order.id}`,
        metadata: { kind: 'print', order: order.id },
      };
      await sendPracticeEvent(c.var.services, paid, receivePayment);
      return c.redirect(pathOf(order), 303);
    })
    .get('/copies/:id/printer', allow('anyone'), async (c) =>
      c.html(printerPage(c.var.services, await atPrinter(c.var.services, c.req.param('id')))),
    )
    .post('/copies/:id/printer', allow('anyone'), async (c) => {
      const { services } = c.var;
      const { id, printerStatus } = await atPrinter(services, c.req.param('id'));
      const status = c.req.query('status') ?? '';
      if (MOVES[printerStatus ?? '']?.[status]) {
        const trackingUrls = status === 'SHIPPED' ? [services.config.SITE_URL + c.req.path] : [];
        const job: Job = { id, status, message: 'The practice printer was told to say so.', trackingUrls };
        await services.sessions.put(practiceJobKey(id), JSON.stringify(job));
        await lookAgain(services, id);
      }
      return c.redirect(c.req.path, 303);
    });
}
