// What one whole life adds to D1 and R2. It has no target.

import { Site } from '../../site.ts';
import { round } from '../meters.ts';
import { register, WHOLE_LIFE } from './authors.ts';

const D1_LIMIT_BYTES = 10e9;

function bytesByTable(site) {
  using db = site.open('d1');
  const sizes = 'select tbl_name, sum(pgsize) as bytes from dbstat join sqlite_schema using (name) group by tbl_name';
  const tables = db.prepare(sizes).all();
  return new Map(tables.map((table) => [table.tbl_name, table.bytes]));
}

async function download(author, format) {
  const headers = { cookie: author.cookie, 'content-type': 'application/json' };
  const reply = await fetch(`${author.address}/api/autobiography/download/${format}`, {
    method: 'POST',
    headers,
    body: '{}',
  });
  if (!reply.ok) throw new Error(`The ${format} download failed: ${await reply.text()}`);
  await reply.bytes();
}

export async function measure(folder) {
  await using site = await new Site(folder).start();
  await site.stop();
  const empty = bytesByTable(site);

  const author = await register(await site.start());
  await author.answerUntil(WHOLE_LIFE, { briefly: false });
  await author.call('POST', '/autobiography/generate', {});
  await author.finishedBook();
  for (const format of ['pdf', 'word']) await download(author, format);
  await site.stop();

  const grown = [...bytesByTable(site)].map(([table, bytes]) => [table, bytes - (empty.get(table) ?? 0)]);
  console.table(Object.fromEntries(grown.filter(([, bytes]) => bytes > 0)));
  const d1 = grown.reduce((sum, [, bytes]) => sum + bytes, 0);
  using files = site.open('r2');
  const r2 = files.prepare('select count(*) as objects, sum(size) as bytes from _mf_objects').get();
  const words = [...author.acknowledged.values()].join(' ').split(/\s+/).length;
  console.log(
    `${words} words take ${round(d1 / 1e6)} MB of D1, and ${round(r2.bytes / 1e6)} MB of R2 in ${r2.objects} files.`,
  );
  console.log(`One D1 database holds ${Math.floor(D1_LIMIT_BYTES / d1)} such lives.`);
  return [];
}
