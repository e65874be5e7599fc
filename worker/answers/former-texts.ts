import { and, eq, gt, isNotNull, min, sql } from 'drizzle-orm';
import { revisions } from '../../schema/tables/answers';
import type { Services } from '../platform/services';

/** How each answer that has changed since read at a time, or at the given revisions. By id. */
export async function formerTexts(
  { db }: Services,
  authorId: string,
  when: Date | Record<string, number>,
): Promise<Map<string, string>> {
  const since =
    when instanceof Date
      ? gt(revisions.createdAt, when)
      : gt(revisions.revision, sql`${JSON.stringify(when)} ->> ('$."' || ${revisions.answerId} || '"')`);
  const rows = await db
    // SQLite takes the text from the row with the lowest revision.
    .select({ id: revisions.answerId, text: revisions.keptText, first: min(revisions.revision) })
    .from(revisions)
    .where(and(eq(revisions.authorId, authorId), isNotNull(revisions.keptText), isNotNull(revisions.revision), since))
    .groupBy(revisions.answerId);
  return new Map(rows.map(({ id, text }) => [id, text ?? '']));
}
