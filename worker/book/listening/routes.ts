import { Hono } from 'hono';
import { allow } from '../../accounts/allow';
import { mayTakeBack } from '../../accounts/deeds';
import { secretIn } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { describeShared, playShared } from './follow-link';
import { readListening, renewLink, revokeLink, turnOff, turnOn } from './links';

export const listenRoutes = new Hono<AppEnv>()
  .get('/listening', allow('author'), async (c) => c.json(await readListening(c.var.services, c.var.author.id)))
  .put('/listening', allow('author'), async (c) => {
    await turnOn(c.var.services, c.var.author.id);
    return c.json({ on: true });
  })
  .delete('/listening', allow('author'), mayTakeBack, async (c) => {
    await turnOff(c.var.services, c.var.author.id);
    return c.json({ on: false });
  })
  .put('/listening/:id', allow('author'), async (c) => {
    await renewLink(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ revoked: false });
  })
  .delete('/listening/:id', allow('author'), mayTakeBack, async (c) => {
    await revokeLink(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ revoked: true });
  })
  // These two are public: the token is all the proof there is.
  .get('/listen/:token', allow('anyone'), async (c) => c.json(await describeShared(c.var.services, secretIn(c))))
  .get('/listen/:token/recording', allow('anyone'), (c) => playShared(c.var.services, secretIn(c), c.req.raw));
