import { Hono } from 'hono';
import { html } from 'hono/html';
import { baseLocale } from '#messages/runtime';
import { allow } from '../accounts/allow';
import { type Delivered, mailbox } from '../mail/mailbox';
import { deliverMail } from '../mail/outbox';
import { devPage } from '../platform/dev-page';
import { inLocale } from '../platform/locale';
import type { AppEnv } from '../platform/services';

function shown({ to, subject, text }: Delivered, site: string): unknown {
  const lines = text
    .split('\n')
    .map((line) => (line.startsWith(`${site}/`) ? html`<a href="${line}">${line}</a>\n` : `${line}\n`));
  return html`<article><h2>${subject}</h2><p>To: ${to}</p><pre>${lines}</pre></article>`;
}

/** What a local run would have sent. */
export function mailboxRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>().get('/mailbox', allow('anyone'), async (c) => {
    await deliverMail(c.var.services);
    if (!c.req.header('accept')?.includes('text/html')) {
      return c.json(mailbox.map(({ to, subject, text }) => ({ to, subject, text })));
    }
    const site = c.var.services.config.SITE_URL ?? '';
    return c.html(
      inLocale(baseLocale, () =>
        devPage(
          'Mailbox',
          html`<p>Reminis is running on this computer, so its mail comes here, newest first, until it is stopped.</p>
${mailbox.length === 0 ? html`<article><p>No mail yet.</p></article>` : mailbox.map((mail) => shown(mail, site))}`,
        ),
      ),
    );
  });
}
