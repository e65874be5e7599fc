import { createReadStream, openAsBlob } from 'node:fs';
import type { Client } from '../client.ts';
import { SetupError } from '../project.ts';
import { checkContents, filePath, readManifest, tablePath } from './folder.ts';
import { transferFailure, transferFiles } from './transfer.ts';

/** Not readline, which also ends a line at U+2028: JSON leaves that unescaped, and pasted text may hold it. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of createReadStream(path, 'utf8')) {
    const lines = (unfinished + chunk).split('\n');
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
}

async function sendTable(client: Client, route: string, path: string): Promise<number> {
  let added = 0;
  for await (const line of linesOf(path)) {
    added += (await client.call<{ added: number }>('POST', route, { rows: JSON.parse(line) })).added;
  }
  return added;
}

/** Fills an empty site from a backup: files first, so that no row is ever without its file. Safe to run again. */
export async function restore(client: Client, folder: string): Promise<void> {
  const manifest = await readManifest(folder);
  console.log(`Checking the backup made at ${manifest.madeAt}`);
  await checkContents(folder, manifest);

  const { id, migrations } = manifest;
  const site = await client.call<{ tables: string[] }>('POST', '/api/admin/restore', { id, migrations });
  const held = new Map(manifest.tables.filter(({ rows }) => rows > 0).map(({ name, rows }) => [name, rows]));
  const homeless = [...held.keys()].filter((name) => !site.tables.includes(name));
  if (homeless.length > 0) throw new SetupError(`This site has no table for the backup's ${homeless.join(', ')}.`);

  console.log(`Restoring into ${client.address}. If this is interrupted, run it again.`);
  const route = `/api/admin/restore/${id}`;
  await transferFiles(manifest.files, async ({ key, sha256 }) => {
    const address = `${route}/file?${new URLSearchParams({ key, sha256 })}`;
    const bytes = await openAsBlob(filePath(folder, key));
    const reply = await client.send('PUT', address, bytes, { 'content-type': 'application/octet-stream' });
    if (!reply.ok) throw await transferFailure(key, reply);
    await reply.arrayBuffer();
  });
  for (const name of site.tables) {
    const rows = held.get(name);
    if (!rows) continue;
    const added = await sendTable(client, `${route}/tables/${name}`, tablePath(folder, name));
    const rest = added < rows ? ` (${rows - added} already here, or deleted while the backup was made)` : '';
    console.log(`  ${name}: ${added}${rest}`);
  }
  await client.call('POST', `${route}/finish`);
  console.log('The restore is finished. Any mail that was waiting is listed at /admin as failed, and was not sent.');
}
