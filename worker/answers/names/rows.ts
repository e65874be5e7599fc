import { type SQL, sql } from 'drizzle-orm';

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
