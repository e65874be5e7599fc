import { Hono } from 'hono';
import { allow } from '../accounts/allow';
import { accountOf } from '../accounts/sessions';
import { signIn } from '../accounts/signed-in';
import { practiceRoutes } from '../billing/practice';
import { practicePhoneRoutes } from '../phone/practice-routes';
import { read } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { AppEnv } from '../platform/services';
import { practiceCopyRoutes } from '../print/copies/practice-routes';
import { mailboxRoutes } from './mailbox-routes';

const STYLE = `
body { margin: 0; background: #f7f1e5; color: #2b1d16; font: 1.25rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 40rem; margin: auto; padding: 1rem }
h1, h2 { font-family: Georgia, serif; font-weight: 500; line-height: 1.2 }
article, form { margin: 1.5rem 0; padding: 1rem; border-radius: 1rem; background: #fffdf7; border: 1px solid #dfd0b4 }
pre { font: inherit; white-space: pre-wrap }
a { color: #762129; display: inline-block; padding: 0.6rem 0 }
label, input { display: block }
input, button { box-sizing: border-box; min-height: 3.5rem; margin: 0.25rem 0 1rem; padding: 0 1rem; border-radius: 0.75rem; font: inherit }
input { width: 100%; border: 2px solid #7d6a55 }
button { border: 0; background: #762129; color: #fffdf7; font-weight: 600 }
:focus-visible { outline: 3px solid #2b1d16; outline-offset: 2px }
`;

/** For a run on this machine. A deployed build does not contain these. */
export function devRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .use(async (c, next) => {
      if (!c.var.services.config.LOCAL) throw notFound('Route');
      await next();
    })
    .route('/', mailboxRoutes())
    .route('/', practiceRoutes())
    .route('/', practiceCopyRoutes())
    .route('/', practicePhoneRoutes())
    .get('/style.css', allow('anyone'), (c) => c.body(STYLE, 200, { 'content-type': 'text/css' }))
    .get('/enter', allow('anyone'), async (c) => {
      // The demo hands its own session to the browser.
      const account = await read(c.var.services.db, accountOf(c.var.services, c.req.query('session') ?? ''));
      if (account) await signIn(c, account.person.id);
      return c.redirect('/preview');
    });
}
