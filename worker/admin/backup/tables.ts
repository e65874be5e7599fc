import { notFound } from '../../platform/refusal';

export interface Table {
  name: string;
  columns: string[];
  hasKey: boolean;
  parents: { table: string; links: { from: string; to: string }[] }[];
}

interface ForeignKey {
  id: number;
  table: string;
  from: string;
  to: string;
}

/** Wrangler's and Cloudflare's own tables belong to the site, not to its data. */
const OUR_TABLES = `select name from sqlite_master
  where type = 'table' and name not glob 'sqlite_*' and name not glob '_cf_*' and name != 'd1_migrations'`;

/** Only for names that the database itself gave. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

async function names(statement: D1PreparedStatement): Promise<string[]> {
  return (await statement.all<{ name: string }>()).results.map(({ name }) => name);
}

async function describe(d1: D1Database, name: string): Promise<Table> {
  const [{ results: columns }, { results: keys }] = await Promise.all([
    d1.prepare(`pragma table_info(${quoted(name)})`).all<{ name: string; pk: number }>(),
    d1.prepare(`pragma foreign_key_list(${quoted(name)})`).all<ForeignKey>(),
  ]);
  return {
    name,
    columns: columns.map((column) => column.name),
    hasKey: columns.some((column) => column.pk > 0),
    parents: [...new Map(keys.map((key) => [key.id, key.table]))].map(([id, table]) => ({
      table,
      links: keys.filter((key) => key.id === id),
    })),
  };
}

export async function requireTable(d1: D1Database, name: string): Promise<Table> {
  const [found] = await names(d1.prepare(`${OUR_TABLES} and name = ?`).bind(name));
  if (!found) throw notFound(`Table ${name}`);
  return describe(d1, found);
}

/** Every table's name, each before the tables it refers to. */
export async function tablesChildFirst(d1: D1Database): Promise<string[]> {
  const all = await names(d1.prepare(`${OUR_TABLES} order by name`));
  const tables = await Promise.all(all.map((name) => describe(d1, name)));
  const seen = new Set<string>();
  const ordered: string[] = [];
  const place = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    for (const child of tables) {
      if (child.parents.some((parent) => parent.table === name)) place(child.name);
    }
    ordered.push(name);
  };
  for (const name of all) place(name);
  return ordered;
}

export function appliedMigrations(d1: D1Database): Promise<string[]> {
  return names(d1.prepare('select name from d1_migrations order by id'));
}
