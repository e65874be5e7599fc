import { type Column, type SQL, sql } from 'drizzle-orm';
import { formerAddresses, people } from '../../schema/tables/accounts';
import type { Statement } from '../platform/database';
import type { Services } from '../platform/services';

/**
 * Picks out the rows that are hers by the address they were made under: it is one that she confirmed, and nobody held it
 * before her when they were made. Anyone can type any address, so an unconfirmed one claims nothing.
 */
export function addressedTo(personId: string, email: Column, madeAt: Column): SQL {
  return sql`(${email} in (
      select email from people where id = ${personId} union select email from former_addresses where person_id = ${personId})
    and ${personId} = coalesce(
      (select held.person_id from former_addresses held
        where held.email = ${email} and held.held_until >= ${madeAt} order by held.held_until limit 1),
      (select holder.id from people holder where holder.email = ${email} and holder.email_confirmed_at is not null)))`;
}

/** Goes before any change of her address. */
export function leaveAddress({ db, now }: Services, personId: string): Statement {
  return db
    .insert(formerAddresses)
    .select(
      sql`select id, email, ${now().getTime()} from ${people} where id = ${personId} and email_confirmed_at is not null`,
    );
}
