import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, rmSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import drizzle from '../../drizzle.config.ts';

/** Every column, index, foreign key and check that some SQL leaves behind, a line each. */
function shapeOf(sql) {
  const db = new DatabaseSync(':memory:');
  db.exec(sql);
  const lines = (query) =>
    db
      .prepare(query)
      .all()
      .map((row) => Object.values(row).join(' '));
  const tables = "from sqlite_schema t, %s where t.type = 'table'";
  const checks = lines("select name, sql from sqlite_schema where type = 'table'").flatMap((table) =>
    [...table.matchAll(/CONSTRAINT .* CHECK.*\)/g)].map(([check]) => `${table.split(' ')[0]} ${check}`),
  );
  return new Set([
    ...lines(
      `select 'column', t.name owner, c.name, c.type, c."notnull", c.dflt_value, c.pk ${tables.replace('%s', 'pragma_table_info(t.name) c')}`,
    ),
    ...lines(
      `select 'foreign key', t.name owner, k."from", k."table", k."to", k.on_delete ${tables.replace('%s', 'pragma_foreign_key_list(t.name) k')}`,
    ),
    ...lines("select sql from sqlite_schema where type = 'index' and sql is not null"),
    ...checks,
  ]);
}

export function differences(migrationSql, tableSql) {
  const [migrated, declared] = [shapeOf(migrationSql), shapeOf(tableSql)];
  return [
    ...[...declared.difference(migrated)].map((line) => `no migration makes: ${line}`),
    ...[...migrated.difference(declared)].map((line) => `no table declares: ${line}`),
    // In D1, rebuilding a table silently deletes the rows that cascade from it.
    ...(/\bdrop\s+table\b/i.test(migrationSql) ? ['a migration drops a table; they must be additive'] : []),
  ];
}

function sqlIn(folder) {
  const files = globSync(`${folder}/*.sql`).sort();
  return files.map((file) => readFileSync(file, 'utf8')).join('\n');
}

/** Holds the migrations against the SQL that drizzle-kit writes for the tables from nothing. */
export function checkMigrations() {
  const out = '.cache/tables';
  rmSync(out, { recursive: true, force: true });
  const { dialect, casing, schema } = drizzle;
  execFileSync('drizzle-kit', ['generate', '--dialect', dialect, '--casing', casing, '--schema', schema, '--out', out]);
  return differences(sqlIn('migrations'), sqlIn(out));
}
