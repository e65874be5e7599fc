import { Refusal } from '../../platform/refusal';
import { quoted, type Table } from './tables';

export type Row = Record<string, string | number | null>;

export const PAGE_ROWS = 200;
/** A page ends with the row that takes it past this. A row may be 2 MB, so counting rows is not enough. */
const PAGE_BYTES = 1_000_000;

/** The rows that follow a place in a table, and the place to go on from, which is null at the end. */
export async function readRows(
  d1: D1Database,
  table: Table,
  after: number,
): Promise<{ rows: Row[]; next: number | null }> {
  const size = table.columns.map((column) => `ifnull(length(cast(${quoted(column)} as blob)), 0)`).join(' + ');
  const { results } = await d1
    .prepare(
      `with sizes as (
         select rowid as place, ${size} as size from ${quoted(table.name)} where rowid > ? order by rowid limit ?
       ), page as (select place, sum(size) over (order by place) - size as earlier from sizes)
       select rowid as _place, * from ${quoted(table.name)}
       where rowid in (select place from page where earlier < ?) order by rowid`,
    )
    .bind(after, PAGE_ROWS, PAGE_BYTES)
    .all<Row & { _place: number }>();
  return { rows: results.map(({ _place, ...row }) => row), next: results.at(-1)?._place ?? null };
}

/** A letter that was waiting has most likely gone since. As a failed one, it is the operator's to send again. */
function withMailHeld(table: Table, row: Row): Row {
  if (table.name !== 'outbox' || row.status !== 'waiting') return row;
  return { ...row, status: 'failed', last_error: 'Held back by a restore' };
}

function insertRow(d1: D1Database, table: Table, row: Row): D1PreparedStatement {
  const columns = Object.keys(row);
  const stranger = columns.find((column) => !table.columns.includes(column));
  if (stranger !== undefined) {
    throw new Refusal('invalid_input', `The table ${table.name} has no column named ${stranger}.`);
  }
  const value = (column: string): string => `?${columns.indexOf(column) + 1}`;
  const found = (name: string, links: { from: string; to: string }[]): string =>
    `exists (select 1 from ${quoted(name)} where ${links.map(({ from, to }) => `${quoted(to)} is ${value(from)}`).join(' and ')})`;

  const conditions = table.parents
    .filter(({ links }) => links.every(({ from }) => (row[from] ?? null) !== null))
    .map((parent) => found(parent.table, parent.links));
  // With no key to conflict on, only its values show that a row is already there.
  const itself = columns.map((column) => ({ from: column, to: column }));
  if (!table.hasKey) conditions.push(`not ${found(table.name, itself)}`);
  return d1
    .prepare(
      `insert into ${quoted(table.name)} (${columns.map(quoted).join(', ')}) select ${columns.map(value).join(', ')}
       where ${conditions.join(' and ') || 'true'} on conflict do nothing`,
    )
    .bind(...Object.values(row));
}

/** Adds rows, but for those already there and those whose parent is not. Says how many it added. */
export async function writeRows(d1: D1Database, table: Table, rows: Row[]): Promise<number> {
  // The new site has begun to number its own log, so the old entries take fresh numbers.
  const renumbered = table.name === 'actions';
  const into = renumbered ? { ...table, hasKey: false } : table;
  const values = renumbered ? rows.map(({ id: _number, ...row }) => row) : rows;
  const results = await d1.batch(values.map((row) => insertRow(d1, into, withMailHeld(table, row))));
  return results.filter(({ meta }) => meta.changes > 0).length;
}
