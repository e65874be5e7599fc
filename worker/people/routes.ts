import { Hono } from 'hono';
import { id } from '../../schema/requests/fields';
import { lifeEntry } from '../../schema/requests/life';
import { allow } from '../accounts/allow';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { changeEntry, readPeopleAndYears } from './entries';

export const peopleRoutes = new Hono<AppEnv>()
  .get('/people-and-years', allow('author'), async (c) =>
    c.json(await readPeopleAndYears(c.var.services, c.var.author)),
  )
  .put('/people-and-years/:id', allow('author'), jsonBody(lifeEntry), async (c) =>
    c.json(await changeEntry(c.var.services, c.var.author, parseInput(id, c.req.param('id')), c.req.valid('json'))),
  );
