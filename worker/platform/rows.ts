import { and, eq, getTableColumns, inArray, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { type Database, listOf, type Statement } from './database';

/** At three bytes a character, with room for the row that crosses the line, this is under D1's 2 MB for a value. */
const CHARACTERS_AT_ONCE = 250_000;

/** D1 takes 100 values in a statement and 1,000 statements in a request, so many rows travel as a few JSON tables. */
export function asTables(rows: object[]): SQL[] {
  const groups: string[][] = [];
  let size = Infinity;
  for (const row of rows.map((one) => JSON.stringify(one))) {
    if (size > CHARACTERS_AT_ONCE) {
      groups.push([]);
      size = 0;
    }
    groups.at(-1)?.push(row);
    size += row.length;
  }
  return groups.map((group) => sql`json_each(${`[${group.join(',')}]`}) as given`);
}

/** A column of such a table. */
export function given(field: string): SQL {
  return sql`(given.value ->> ${field})`;
}

export type Row<Table extends SQLiteTable> = Omit<Table['$inferSelect'], 'authorId'>;

/** Any number of one author's rows. One that is there already stays as it is. */
export function insertRows<Table extends SQLiteTable>(
  db: Database,
  table: Table,
  authorId: string,
  rows: Row<Table>[],
): Statement[] {
  const fields = Object.keys(getTableColumns(table));
  const stored = rows.map((row) => {
    const values = Object.entries<unknown>({ ...row, authorId });
    return Object.fromEntries(values.map(([field, value]) => [field, value instanceof Date ? Number(value) : value]));
  });
  return asTables(stored).map((some) =>
    db
      .insert(table)
      .select(sql`select ${sql.join(fields.map(given), sql`, `)} from ${some} where true`)
      .onConflictDoNothing(),
  );
}

/** Turns one list of an author's rows into another, writing only those that differ. */
export function replaceRows<Table extends SQLiteTable & Record<'authorId' | 'id', SQLiteColumn>>(
  db: Database,
  table: Table,
  authorId: string,
  before: (Row<Table> & { id: string })[],
  after: (Row<Table> & { id: string })[],
): Statement[] {
  const onlyIn = (rows: typeof before, others: typeof before): typeof before => {
    const byId = new Map(others.map((row) => [row.id, row]));
    return rows.filter((row) => row !== byId.get(row.id) && JSON.stringify(row) !== JSON.stringify(byId.get(row.id)));
  };
  const old = onlyIn(before, after).map(({ id }) => id);
  return [
    ...(old.length > 0
      ? [db.delete(table).where(and(eq(table.authorId, authorId), inArray(table.id, listOf(old))))]
      : []),
    ...insertRows(db, table, authorId, onlyIn(after, before)),
  ];
}

/** Writes one text field of many rows, each only over the text that was read. The two lists are in the same order. */
export function rewriteRows<Table extends SQLiteTable & Record<'authorId', SQLiteColumn>>(
  db: Database,
  table: Table,
  authorId: string,
  [field, ...keys]: [field: keyof Row<Table> & string, ...keys: (keyof Row<Table> & string)[]],
  before: Row<Table>[],
  after: Row<Table>[],
): Statement[] {
  const columns: Record<string, SQLiteColumn> = getTableColumns(table);
  const changed = after
    .map((row, at) => ({
      ...Object.fromEntries(keys.map((key) => [key, row[key]])),
      [field]: before[at]?.[field],
      next: row[field],
    }))
    .filter((row: Record<string, unknown>) => row[field] !== row.next);
  const same = [field, ...keys].map((name) => sql`${columns[name]} = ${given(name)}`);
  return asTables(changed).map((some) =>
    db
      .update<SQLiteTable>(table)
      .set({ [field]: given('next') })
      .from(some)
      .where(and(eq(table.authorId, authorId), ...same)),
  );
}
