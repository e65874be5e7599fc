import { and, eq } from 'drizzle-orm';
import { corrections, relabelings } from '../../schema/tables/people';
import type { Database, Statement } from '../platform/database';
import { insertRows, type Row } from '../platform/rows';

export function recordCorrection(
  db: Database,
  authorId: string,
  ofAnswers: Row<typeof corrections>[],
  ofLabels: Row<typeof relabelings>[],
): Statement[] {
  return [...insertRows(db, corrections, authorId, ofAnswers), ...insertRows(db, relabelings, authorId, ofLabels)];
}

const which = (table: typeof corrections | typeof relabelings, authorId: string, id: string) =>
  and(eq(table.authorId, authorId), eq(table.id, id));

export function readCorrection(db: Database, authorId: string, id: string) {
  return db.batch([
    db
      .select()
      .from(corrections)
      .where(which(corrections, authorId, id)),
    db
      .select()
      .from(relabelings)
      .where(which(relabelings, authorId, id)),
  ]);
}

export function forgetCorrection(db: Database, authorId: string, id: string): Statement[] {
  return [corrections, relabelings].map((table) => db.delete(table).where(which(table, authorId, id)));
}
