import { sweepLinksAndSessions } from '../accounts/links';
import { isRestoring } from '../admin/backup/restoring';
import { sweepRevisions } from '../answers/erase';
import { sendDueGifts } from '../billing/gifts';
import { restartStalledBooks } from '../book/stalled';
import { sendDueDigests } from '../family/digest';
import { deliverMail, sweepMail } from '../mail/outbox';
import { commit } from '../platform/database';
import { logFailure } from '../platform/log';
import { sweepReceiptsAndCounts } from '../platform/receipts';
import type { Services } from '../platform/services';
import { finishDueTakes } from '../recordings/hand-over';
import { cutKeptSound } from '../recordings/kept-sound';
import { retryPhrases } from '../recordings/retries';
import { sendDueReminders } from './remind';

const sweep = (services: Services): Promise<void> =>
  commit(
    services.db,
    [sweepReceiptsAndCounts, sweepMail, sweepLinksAndSessions, sweepRevisions].flatMap((stale) => stale(services)),
  );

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
