import { Hono } from 'hono';
import { MAX_OLD_WORD_BYTES, oldWordTooLarge } from '../../schema/old-word';
import { allow } from '../accounts/allow';
import { readBytes } from '../platform/request-body';
import type { AppEnv } from '../platform/services';

export const oldWordRoutes = new Hono<AppEnv>().post('/imports/old-word', allow('author', 'helper'), async (c) => {
  const bytes = await readBytes(c.req, MAX_OLD_WORD_BYTES, oldWordTooLarge());
  // Its library would slow every start of the worker.
  const { readOldWord } = await import('./old-word');
  return c.json(await readOldWord(bytes));
});
