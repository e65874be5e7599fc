import { people } from '../../../schema/tables/accounts';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';

/** Holds the id of the backup being restored, so that this backup, and no other, may carry on into a half-full site. */
export const RESTORE_MARK = 'restore-under-way';

async function backupBeingRestored({ files }: Services): Promise<string | undefined> {
  return (await files.get(RESTORE_MARK))?.text();
}

/** While this is so, rows may be waiting for their children. */
export async function isRestoring({ files }: Services): Promise<boolean> {
  return (await files.head(RESTORE_MARK)) !== null;
}

export async function beginRestore(services: Services, backupId: string): Promise<void> {
  const begun = await backupBeingRestored(services);
  if (begun === backupId) return;
  if (begun) {
    throw new Refusal('already_done', 'Another backup is partly restored here. Finish that one, or use an empty site.');
  }
  const [someone] = await services.db.select({ id: people.id }).from(people).limit(1);
  if (someone) {
    throw new Refusal('already_done', 'This site already has people in it. Restore into an empty one.');
  }
  await services.files.put(RESTORE_MARK, backupId);
}

export async function requireRestore(services: Services, backupId: string): Promise<void> {
  if ((await backupBeingRestored(services)) !== backupId) {
    throw new Refusal('invalid_input', 'No restore of this backup is under way here.');
  }
}
