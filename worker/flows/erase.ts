import { eq } from 'drizzle-orm';
import type { Person } from '../../schema/accounts';
import { sessions } from '../../schema/tables/accounts';
import { outbox } from '../../schema/tables/mail';
import { addressedTo } from '../accounts/addresses';
import { erasePerson } from '../accounts/authors';
import { forgetInBilling } from '../billing/forget';
import { dropInvitations } from '../family/members';
import { dropMail } from '../mail/outbox';
import type { EraseJob } from '../platform/bindings';
import { commit } from '../platform/database';
import { authorFolder, deleteFiles } from '../platform/files';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { erasePreparedFor } from '../prepared/keeping';
import { forgetInCopies } from '../print/copies/rows';
import { eraseTickets } from '../support/tickets';
import { eraseGivenVoices } from './erase-voices';

/** Every row of hers cascades from `people`, but for those that know her only by her address. */
export async function eraseRows(services: Services, personId: string): Promise<void> {
  const { db } = services;
  await erasePreparedFor(services, personId);
  await eraseGivenVoices(services, personId);
  await commit(db, [
    dropMail(db, addressedTo(personId, outbox.recipient, outbox.createdAt)),
    ...eraseTickets(db, personId),
    dropInvitations(db, personId),
    ...forgetInBilling(services, personId),
    ...forgetInCopies(services, personId),
    erasePerson(db, personId),
  ]);
}

export async function eraseStores(services: Services, { personId, tokenHashes }: EraseJob): Promise<void> {
  await Promise.all(tokenHashes.map((hash) => services.sessions.delete(hash)));
  await deleteFiles(services.files, authorFolder(personId));
}

/** Erases her now. The Workflow is started first, so that the job is finished even if this request is not. */
export async function eraseAccount(services: Services, person: Person): Promise<void> {
  const live = await services.db.select().from(sessions).where(eq(sessions.personId, person.id));
  const job = { personId: person.id, tokenHashes: live.map((session) => session.tokenHash) };
  await services.eraseWorkflow.create({ params: job });
  await eraseRows(services, person.id);
  await eraseStores(services, job).catch((error: unknown) => logFailure('erasure_left_to_workflow', error));
}
