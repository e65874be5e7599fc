import { Hono } from 'hono';
import { asAuthor } from '../../accounts/signed-in';
import type { AppEnv } from '../../platform/services';
import { shortPath } from './path';
import { downloadSmallBook, smallBook } from './small-book';

export const shortRoutes = new Hono<AppEnv>()
  .get('/book/short', asAuthor, async (c) => c.json(await smallBook(c.var.services, c.var.author)))
  .get('/book/short/questions', asAuthor, async (c) => c.json(await shortPath(c.var.services, c.var.author)))
  .get('/book/short/pdf', asAuthor, (c) => downloadSmallBook(c.var.services, c.var.author, 'pdf'))
  .get('/book/short/word', asAuthor, (c) => downloadSmallBook(c.var.services, c.var.author, 'word'));
