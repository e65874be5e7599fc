import { Hono } from 'hono';
import { accountOf } from '../accounts/sessions';
import { signIn } from '../accounts/signed-in';
import { notFound } from '../platform/refusal';
import type { AppEnv } from '../platform/services';

/** For a run on this machine. A deployed build does not contain these. */
export function devRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .use(async (c, next) => {
      if (!c.var.services.config.LOCAL) throw notFound('Route');
      await next();
    })
    .get('/enter', async (c) => {
      // The demo hands its own session to the browser.
      const account = await accountOf(c.var.services, c.req.query('session') ?? '');
      if (account) await signIn(c, account.person.id);
      return c.redirect('/preview');
    });
}
