import { sql } from 'drizzle-orm';
import { editions } from '../../schema/tables/book';
import type { Services } from '../platform/services';
import { restartIfStalled } from './generate';

const EDITIONS_PER_RUN = 200;

/** For the cron, so that a book is finished even if she never comes back to ask after it. */
export async function restartStalledBooks(services: Services): Promise<void> {
  // Written out, not bound, so that SQLite can use the partial index.
  const writing = await services.db.select().from(editions).where(sql`status = 'writing'`).limit(EDITIONS_PER_RUN);
  for (const edition of writing) await restartIfStalled(services, edition);
}
