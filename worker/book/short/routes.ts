import { Hono } from 'hono';
import { allow } from '../../accounts/allow';
import { loggedAs } from '../../accounts/deeds';
import type { AppEnv } from '../../platform/services';
import { shortPath } from './path';
import { downloadSmallBook, smallBook } from './small-book';

export const shortRoutes = new Hono<AppEnv>()
  .get('/book/short', allow('author', 'steward'), async (c) => c.json(await smallBook(c.var.services, c.var.author)))
  .get('/book/short/questions', allow('author'), async (c) => c.json(await shortPath(c.var.services, c.var.author)))
  .get('/book/short/pdf', allow('author', 'steward'), loggedAs('Downloaded the small book'), (c) =>
    downloadSmallBook(c.var.services, c.var.author, 'pdf'),
  )
  .get('/book/short/word', allow('author', 'steward'), loggedAs('Downloaded the small book'), (c) =>
    downloadSmallBook(c.var.services, c.var.author, 'word'),
  );
