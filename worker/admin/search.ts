import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';

/** Not LIKE, which takes % and _ for wildcards and in D1 refuses a pattern of over 50 bytes. */
export function contains(column: SQLWrapper, text: string): SQL {
  return sql`instr(lower(${column}), lower(${text})) > 0`;
}
