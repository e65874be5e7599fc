// A recording still holds the words that she cut from its story. One choice says whether it is heard all the same: in the
// audiobook, in the archive and by its listening code.
import { and, eq, exists, sql } from 'drizzle-orm';
import { books, cuts } from '../../../schema/tables/book-decisions';
import type { Database } from '../../platform/database';
import { notFound } from '../../platform/refusal';
import type { CutRow } from '../told';

/** A cut from the first release has the time 0. Its printed code went on playing, but she was never asked. */
export function silences({ pausesCode, createdAt }: CutRow): boolean {
  return pausesCode || createdAt.getTime() === 0;
}

export async function setHeard(db: Database, authorId: string, answerId: string, heard: boolean): Promise<void> {
  const itsCuts = and(eq(cuts.authorId, authorId), eq(cuts.answerId, answerId));
  const [{ meta }] = await db.batch([
    db
      .update(cuts)
      .set({ pausesCode: !heard, createdAt: sql`max(${cuts.createdAt}, 1)` })
      .where(itsCuts),
    db
      .update(books)
      .set({ version: sql`${books.version} + 1` })
      .where(and(eq(books.authorId, authorId), exists(db.select().from(cuts).where(itsCuts)))),
  ]);
  if (meta.changes === 0) throw notFound('Story with cut words');
}
