import { Hono, type MiddlewareHandler } from 'hono';
import { newCorrection, respelling } from '../../../schema/requests/names';
import { allow } from '../../accounts/allow';
import { renewHints, reviewNames } from '../../people/list';
import { jsonBody } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { correctName, undoCorrection } from './correct';
import { findPlaces } from './places';

/** It reads her whole life again, so it waits until the correction has let go of its own copy. */
const renewsHints: MiddlewareHandler<AppEnv> = async (c, next) => {
  await next();
  if (c.res.ok && c.var.admitted) await renewHints(c.var.services, c.var.admitted.author);
};

export const nameRoutes = new Hono<AppEnv>()
  .get('/names', allow('author'), async (c) => c.json(await reviewNames(c.var.services, c.var.author)))
  // A POST, so that names stay out of addresses and their logs.
  .post('/names/places', allow('author'), jsonBody(respelling), async (c) =>
    c.json(await findPlaces(c.var.services, c.var.author, c.req.valid('json'))),
  )
  .post('/names/corrections', allow('author'), jsonBody(newCorrection), renewsHints, async (c) =>
    c.json(await correctName(c.var.services, c.var.author, c.req.valid('json'))),
  )
  .delete('/names/corrections/:id', allow('author'), renewsHints, async (c) =>
    c.json(await undoCorrection(c.var.services, c.var.author, c.req.param('id'))),
  );
