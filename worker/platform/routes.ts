import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import type { Site } from '../../schema/site';
import { people } from '../../schema/tables/accounts';
import type { AppEnv } from './services';

export const platformRoutes = new Hono<AppEnv>()
  .get('/health', async (c) => {
    // From a real table, so that a database that was never migrated is not called healthy.
    await c.var.services.db.select({ found: sql`1` }).from(people).limit(1);
    return c.json({ status: 'ok' });
  })
  .get('/site', (c) => c.json<Site>({ writer: 'built-in' }));
