import { and, eq, isNull, lt } from 'drizzle-orm';
import { DAY, later } from '../../schema/calendar';
import { links, sessions } from '../../schema/tables/accounts';
import { revisions } from '../../schema/tables/answers';
import { outbox } from '../../schema/tables/mail';
import { receipts, throttles } from '../../schema/tables/platform';
import { isRestoring } from '../admin/backup/restoring';
import { sendDueGifts } from '../billing/gifts';
import { restartStalledBooks } from '../book/stalled';
import { sendDueDigests } from '../family/digest';
import { deliverMail } from '../mail/outbox';
import { commit } from '../platform/database';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { finishDueTakes } from '../recordings/hand-over';
import { cutKeptSound } from '../recordings/kept-sound';
import { retryPhrases } from '../recordings/retries';
import { sendDueReminders } from './remind';

function sweep({ db, now }: Services): Promise<void> {
  return commit(db, [
    ...[links, sessions, throttles, receipts].map((table) => db.delete(table).where(lt(table.expiresAt, now()))),
    db.delete(outbox).where(and(eq(outbox.status, 'sent'), lt(outbox.dueAt, later(now(), -30 * DAY)))),
    // Talking autosaves every two seconds, and these rows are needed only while a write may be sent again.
    db.delete(revisions).where(and(isNull(revisions.keptText), lt(revisions.createdAt, later(now(), -7 * DAY)))),
  ]);
}

const JOBS: Record<string, (services: Services) => Promise<unknown>> = {
  gifts: sendDueGifts,
  reminders: sendDueReminders,
  digests: sendDueDigests,
  mail: (services) => deliverMail(services, 100),
  sweep,
  takes: finishDueTakes,
  'kept sound': cutKeptSound,
  phrases: retryPhrases,
  books: restartStalledBooks,
  // For the operator's set-up check.
  pulse: ({ sessions: kv, now }) => kv.put('cron', now().toISOString()),
};

/** Runs each minute. One job's failure does not keep the others from running. */
export async function runCron(services: Services): Promise<void> {
  // Half-restored rows would look like work that is due.
  if (await isRestoring(services).catch(() => false)) return;
  for (const [job, run] of Object.entries(JOBS)) {
    await run(services).catch((error: unknown) => logFailure('cron_failed', error, { job }));
  }
}
