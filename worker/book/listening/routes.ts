import { Hono } from 'hono';
import { asAuthor } from '../../accounts/signed-in';
import type { AppEnv } from '../../platform/services';
import { reviewsOrder } from '../../print/review';
import { describeShared, playShared } from './follow-link';
import { readListening, renewLink, revokeLink, turnOff, turnOn } from './links';

export const listenRoutes = new Hono<AppEnv>()
  .get('/listening', asAuthor, async (c) => c.json(await readListening(c.var.services, c.var.author.id)))
  .put('/listening', asAuthor, async (c) => {
    await turnOn(c.var.services, c.var.author.id);
    return c.json({ on: true });
  })
  .delete('/listening', asAuthor, reviewsOrder, async (c) => {
    await turnOff(c.var.services, c.var.author.id);
    return c.json({ on: false });
  })
  .put('/listening/:id', asAuthor, async (c) => {
    await renewLink(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ revoked: false });
  })
  .delete('/listening/:id', asAuthor, reviewsOrder, async (c) => {
    await revokeLink(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ revoked: true });
  })
  // These two are public: the token is all the proof there is.
  .get('/listen/:token', async (c) => c.json(await describeShared(c.var.services, c.req.param('token'))))
  .get('/listen/:token/recording', (c) => playShared(c.var.services, c.req.param('token'), c.req.raw));
