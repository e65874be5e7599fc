import { Hono, type MiddlewareHandler } from 'hono';
import { newCorrection, respelling } from '../../../schema/requests/names';
import { allow } from '../../accounts/allow';
import { logHelp } from '../../accounts/deeds';
import { renewHints, reviewNames } from '../../people/list';
import { jsonBody } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { correctName, undoCorrection } from './correct';
import { namesForHelper } from './helpers-list';
import { findPlaces } from './places';

/** It reads her whole life again, so it waits until the correction has let go of its own copy. */
const renewsHints: MiddlewareHandler<AppEnv> = async (c, next) => {
  await next();
  if (c.res.ok && c.var.admitted) await renewHints(c.var.services, c.var.admitted.author);
};

export const nameRoutes = new Hono<AppEnv>()
  .get('/names', allow('author', 'helper'), async (c) => {
    const { services, actor } = c.var;
    return c.json(
      await (actor.role === 'helper' ? namesForHelper(services, actor) : reviewNames(services, actor.author)),
    );
  })
  // A POST, so that names stay out of addresses and their logs.
  .post('/names/places', allow('author', 'helper'), jsonBody(respelling), async (c) =>
    c.json(await findPlaces(c.var.services, c.var.actor, c.req.valid('json'))),
  )
  .post('/names/corrections', allow('author', 'helper'), jsonBody(newCorrection), renewsHints, async (c) => {
    const correction = await correctName(c.var.services, c.var.actor, c.req.valid('json'));
    logHelp(c, 'spelling', correction.id);
    return c.json(correction);
  })
  .delete('/names/corrections/:id', allow('author'), renewsHints, async (c) =>
    c.json(await undoCorrection(c.var.services, c.var.author, c.req.param('id'))),
  );
