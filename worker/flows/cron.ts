import { sweepLinksAndSessions } from '../accounts/links';
import { isRestoring } from '../admin/backup/restoring';
import { sweepRevisions } from '../answers/erase';
import { sendDueGifts } from '../billing/gifts';
import { translateDueBooks } from '../book/bilingual/by-model';
import { restartStalledBooks } from '../book/stalled';
import { sendDueDigests } from '../family/digest';
import { deliverMail, sweepMail } from '../mail/outbox';
import { fileDueTurns } from '../phone/filing';
import { ringDueAuthors } from '../phone/schedule';
import { sweepCalls } from '../phone/sweep';
import { commit } from '../platform/database';
import { logFailure } from '../platform/log';
import { sweepReceiptsAndCounts } from '../platform/receipts';
import type { Services } from '../platform/services';
import { sweepPreparations } from '../prepared/keeping';
import { advanceDueOrders } from '../print/copies/advance';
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
  calls: ringDueAuthors,
  mail: (services) => deliverMail(services, 100),
  sweep,
  preparations: sweepPreparations,
  takes: finishDueTakes,
  'kept sound': cutKeptSound,
  phrases: retryPhrases,
  books: restartStalledBooks,
  'missed callbacks': sweepCalls,
  'recordings of calls': fileDueTurns,
  copies: advanceDueOrders,
  // For the operator's set-up check.
  pulse: ({ sessions: kv, now }) => kv.put('cron', now().toISOString()),
  // Last, since a slow model can hold it for minutes.
  translations: translateDueBooks,
};

/** Runs each minute. One job's failure does not keep the others from running. */
export async function runCron(services: Services): Promise<void> {
  // Half-restored rows would look like work that is due.
  if (await isRestoring(services).catch(() => false)) return;
  for (const [job, run] of Object.entries(JOBS)) {
    await run(services).catch((error: unknown) => logFailure('cron_failed', error, { job }));
  }
}
