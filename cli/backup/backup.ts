import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Client } from '../client.ts';
import { SetupError } from '../project.ts';
import { checksum, FORMAT, filePath, type Manifest, tablePath, writeManifest } from './folder.ts';
import { transferFailure, transferFiles } from './transfer.ts';

const PRIVATE_FILE = { mode: 0o600, flush: true };
const MOST_PASSES = 3;

async function requireEmpty(folder: string): Promise<void> {
  const held = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw new SetupError(`${folder} cannot be used as a folder (${error.code}).`);
  });
  if (held.length > 0) throw new SetupError(`${folder} is not empty. Give each backup a new folder.`);
}

async function copyTable(client: Client, folder: string, name: string): Promise<Manifest['tables'][number]> {
  let rows = 0;
  async function* pages(): AsyncGenerator<string> {
    let after: number | null = 0;
    while (after !== null) {
      const page: { rows: unknown[]; next: number | null } = await client.call(
        'GET',
        `/api/admin/backup/tables/${name}?after=${after}`,
      );
      if (page.rows.length > 0) yield `${JSON.stringify(page.rows)}\n`;
      rows += page.rows.length;
      after = page.next;
    }
  }
  const path = tablePath(folder, name);
  await writeFile(path, pages(), PRIVATE_FILE);
  if (rows > 0) console.log(`  ${name}: ${rows}`);
  return { name, rows, sha256: await checksum(path) };
}

async function listKeys(client: Client): Promise<string[]> {
  const keys: string[] = [];
  let cursor: string | null = '';
  while (cursor !== null) {
    const page: { keys: string[]; next: string | null } = await client.call(
      'GET',
      `/api/admin/backup/files?${new URLSearchParams({ cursor })}`,
    );
    keys.push(...page.keys);
    cursor = page.next;
  }
  return keys;
}

/** Gives the copy's checksum, or null if the file was deleted since it was listed. */
async function copyFile(client: Client, folder: string, key: string): Promise<string | null> {
  const reply = await client.send('GET', `/api/admin/backup/file?${new URLSearchParams({ key })}`);
  if (reply.status === 404) return null;
  if (!reply.ok) throw await transferFailure(key, reply);
  const path = filePath(folder, key);
  await writeFile(path, reply.body ?? '', PRIVATE_FILE);
  if ((await stat(path)).size !== Number(reply.headers.get('x-file-size'))) {
    throw new SetupError(`Only part of ${key} arrived. Make the backup again.`);
  }
  return checksum(path);
}

/** A recording's pieces vanish when they are joined under a new key, so the listing is read again for what is new. */
async function copyFiles(client: Client, folder: string): Promise<Manifest['files']> {
  const copied = new Map<string, string>();
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const keys = (await listKeys(client)).filter((key) => !copied.has(key));
    if (keys.length === 0) break;
    await transferFiles(keys, async (key) => {
      const sha256 = await copyFile(client, folder, key);
      if (sha256) copied.set(key, sha256);
    });
  }
  return [...copied].map(([key, sha256]) => ({ key, sha256 }));
}

/**
 * Copies a running site into a new folder. Children are read before their parents and rows before files, so that
 * whatever a copied row refers to is copied too, unless it is deleted meanwhile.
 */
export async function backup(client: Client, folder: string): Promise<void> {
  await requireEmpty(folder);
  const madeAt = new Date().toISOString();
  const site = await client.call<{ id: string; migrations: string[]; tables: string[] }>('POST', '/api/admin/backup');
  console.log(`Backing up ${client.address} into ${folder}`);
  for (const part of ['tables', 'files']) await mkdir(join(folder, part), { recursive: true, mode: 0o700 });

  const tables: Manifest['tables'] = [];
  for (const name of site.tables) tables.push(await copyTable(client, folder, name));
  const files = await copyFiles(client, folder);
  await writeManifest(folder, { format: FORMAT, id: site.id, madeAt, migrations: site.migrations, tables, files });
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  console.log(`The backup is finished. Rows: ${rows}. Files: ${files.length}.`);
}
