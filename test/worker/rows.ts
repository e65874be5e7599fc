import { env } from 'cloudflare:workers';

/** Every row in any table that holds this text, such as an author's id. */
export async function rowsHolding(text) {
  const names =
    "select name from sqlite_schema where type = 'table' and name not glob '_cf_*' and name not glob 'sqlite_*'";
  const tables = (await env.DB.prepare(names).raw()).flat();
  const contents = await env.DB.batch(tables.map((table) => env.DB.prepare(`select * from ${table}`)));
  return contents
    .flatMap(({ results }, index) => results.map((row) => `${tables[index]} ${JSON.stringify(row)}`))
    .filter((row) => row.includes(text));
}
