import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { SetupError } from '../project.ts';

export const FORMAT = 1;
const MANIFEST = 'manifest.json';

const sha256 = z.hash('sha256');
const manifestShape = z.object({
  format: z.literal(FORMAT),
  id: z.string(),
  madeAt: z.string(),
  migrations: z.array(z.string()),
  tables: z.array(z.object({ name: z.string().regex(/^\w+$/), rows: z.number(), sha256 })),
  files: z.array(z.object({ key: z.string(), sha256 })),
});

export type Manifest = z.infer<typeof manifestShape>;

/** Each line is a JSON list of rows: one page, small enough to send back as it is. */
export function tablePath(folder: string, name: string): string {
  return join(folder, 'tables', `${encodeURIComponent(name)}.jsonl`);
}

/** Named by a hash, since a key may be too long for a disk, climb out of the folder, or differ only in case. */
export function filePath(folder: string, key: string): string {
  return join(folder, 'files', createHash('sha256').update(key).digest('hex'));
}

export async function checksum(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** The manifest appears whole or not at all, and so marks a backup as finished. */
export async function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  const path = join(folder, MANIFEST);
  await writeFile(`${path}.part`, JSON.stringify(manifest, null, 2), { mode: 0o600, flush: true });
  await rename(`${path}.part`, path);
}

export async function readManifest(folder: string): Promise<Manifest> {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) throw new SetupError(`${folder} is not a finished backup: it has no ${MANIFEST}.`);
  const written = await readFile(path, 'utf8')
    .then(JSON.parse)
    .catch(() => null);
  if (written?.format > FORMAT) throw new SetupError('This backup is from a newer Reminis. Update this one first.');
  const manifest = manifestShape.safeParse(written).data;
  if (!manifest) throw new SetupError(`This backup is damaged: ${path} cannot be read.`);
  return manifest;
}

export async function checkContents(folder: string, { tables, files }: Manifest): Promise<void> {
  const parts = [
    ...tables.map(({ name, sha256 }) => ({ path: tablePath(folder, name), sha256 })),
    ...files.map(({ key, sha256 }) => ({ path: filePath(folder, key), sha256 })),
  ];
  for (const { path, sha256 } of parts) {
    if (!existsSync(path)) throw new SetupError(`This backup is damaged: ${path} is missing.`);
    if ((await checksum(path)) !== sha256) throw new SetupError(`This backup is damaged: ${path} has changed.`);
  }
}
