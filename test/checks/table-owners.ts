import { globSync, readFileSync } from 'node:fs';

/** A backup restores every table as it was, and knows nothing of what they mean. */
const EXEMPT = 'worker/admin/backup/';

const TABLES = /import\s*\{([^}]*)\}\s*from\s*'[./]*\/schema\/tables\/([a-z]+)[^']*'/g;
/** A write names its table, or maps over a list of them. */
const WRITE =
  /\.(?:insert|update|delete)\(\s*(\w+)\s*\)|\b(?:insert|replace|rewrite)Rows\(\s*db,\s*(\w+)|\[([\w, ]+)\]\.map\(\(table\)/g;

/** A table belongs to the folder that its file in schema/tables is named for: `book-listening.ts` is the book's. */
export function strayWritesIn(file, source) {
  const owners = new Map(
    [...source.matchAll(TABLES)].flatMap(([, names, owner]) =>
      names.split(',').map((name) => [name.trim().split(' as ').at(-1), owner]),
    ),
  );
  const written = [...source.matchAll(WRITE)].flatMap((found) => found.slice(1).find(Boolean).split(', '));
  return [...new Set(written)]
    .filter((table) => owners.has(table) && !file.startsWith(`worker/${owners.get(table)}/`))
    .map((table) => `${file} writes ${table}: ask worker/${owners.get(table)}/ for a statement`);
}

export function checkTableOwners() {
  return globSync('worker/**/*.ts')
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => !file.endsWith('.test.ts') && !file.startsWith(EXEMPT))
    .flatMap((file) => strayWritesIn(file, readFileSync(file, 'utf8')));
}
