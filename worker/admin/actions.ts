import { desc, eq, sql } from 'drizzle-orm';
import { type Action, LONGEST_LIST, type LoggedAction } from '../../schema/admin';
import { people } from '../../schema/tables/accounts';
import { actions } from '../../schema/tables/admin';
import type { Statement } from '../platform/database';
import type { Services } from '../platform/services';

/** Goes in the batch that does the deed or, if that may turn out to do nothing, just after it.
 * A person may be named only by her id, and only as the subject. */
export function recordAction(
  { db, now }: Services,
  action: Action,
  subjectId: string | null = null,
  detail?: string,
): Statement {
  const person = db
    .select({ id: people.id })
    .from(people)
    .where(eq(people.id, subjectId ?? ''));
  return db.insert(actions).values({
    action,
    personId: sql`${person}`,
    subjectId: sql`nullif(${subjectId}, ${person})`,
    detail,
    createdAt: now(),
  });
}

export async function listActions({ db }: Services): Promise<LoggedAction[]> {
  const rows = await db.select().from(actions).orderBy(desc(actions.id)).limit(LONGEST_LIST);
  return rows.map(({ personId, subjectId, createdAt, ...deed }) => ({
    ...deed,
    subjectId: personId ?? subjectId,
    createdAt: createdAt.toISOString(),
  }));
}
