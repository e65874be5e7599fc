// A player asks again at every jump, and assembling a long book is slow, so its running order is kept.
import { m } from '#messages';
import { may } from '../../../schema/plans';
import type { Actor } from '../../accounts/actor';
import { requireAbility } from '../../accounts/authors';
import { bookFolder } from '../../platform/files';
import { logFailure } from '../../platform/log';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { makeRunningOrder, type RunningOrder } from './running-order';
import { readStamp } from './stamp';

export async function readRunningOrder(services: Services, actor: Actor): Promise<RunningOrder> {
  const { files } = services;
  const { author, authorId, role } = actor;
  if (role === 'member' && !may(author, 'book')) throw new Refusal('subscription_required', m.audiobook_not_in_plan());
  requireAbility(author, 'book');
  // Among her typeset files, so that it goes when a story is deleted.
  const key = `${bookFolder(authorId)}audiobook-${role}.json`;
  // R2 only saves work here.
  const unstored = (error: unknown): void => logFailure('book_file_not_stored', error, { authorId });

  const [stamp, stored] = await Promise.all([readStamp(services, author), files.get(key).catch(unstored)]);
  if (stored && stored.customMetadata?.stamp === stamp) return stored.json();
  await stored?.body.cancel();
  const order = await makeRunningOrder(services, actor);
  await files.put(key, JSON.stringify(order), { customMetadata: { stamp } }).catch(unstored);
  // After it is stored, not before: a deletion that lands any later clears the folder itself.
  if ((await readStamp(services, author)) !== stamp) await files.delete(key);
  return order;
}
