// The files as she brought them, in parts, so that a long one can be sent over a poor line and never fills the memory.

import { and, eq, isNotNull } from 'drizzle-orm';
import { m } from '#messages';
import { ORIGINAL_PART_BYTES } from '../../schema/bring';
import { imports } from '../../schema/tables/bring';
import type { Entry } from '../book/archive/archive';
import { authorFolder, deleteFiles } from '../platform/files';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { streamOf } from '../recordings/pieces';
import { type ImportName, type ImportRow, isImport } from './imports';

const folderOf = ({ authorId, id }: ImportName): string => `${authorFolder(authorId)}originals/${id}/`;
const partsIn = ({ bytes, keepsOriginal }: ImportRow): number =>
  keepsOriginal ? Math.ceil(bytes / ORIGINAL_PART_BYTES) : 0;

export async function missingParts(files: R2Bucket, row: ImportRow): Promise<number[]> {
  const kept = new Set((await files.list({ prefix: folderOf(row) })).objects.map(({ key }) => key));
  return Array.from({ length: partsIn(row) }, (_, part) => part).filter((part) => !kept.has(folderOf(row) + part));
}

export async function keepPart(
  { db, files }: Services,
  row: ImportRow,
  part: number,
  bytes: Uint8Array,
): Promise<void> {
  const expected = Math.min(ORIGINAL_PART_BYTES, row.bytes - part * ORIGINAL_PART_BYTES);
  if (part >= partsIn(row)) throw notFound('Part');
  if (bytes.length !== expected) {
    throw new Refusal('invalid_input', m.refused_part_size({ expected, count: bytes.length }));
  }
  await files.put(folderOf(row) + part, bytes);
  if ((await db.select().from(imports).where(isImport(row)).get())?.keepsOriginal) return;
  // She took it back while this part was on its way.
  await deleteFiles(files, folderOf(row));
  throw notFound('Import');
}

async function* readOriginal(files: R2Bucket, row: ImportRow): AsyncGenerator<Uint8Array> {
  for (let part = 0; part < partsIn(row); part++) {
    const file = await files.get(folderOf(row) + part);
    if (!file) throw new Error('Part of an original went while it was being read');
    yield* file.body;
  }
}

/** Her file's name, less whatever a header, a ZIP or a file system would read as more than a name. */
function safeName({ name }: ImportRow): string {
  return name.replace(/[^\p{L}\p{M}\p{N} ._-]/gu, '_').slice(-120);
}

export function serveOriginal({ files }: Services, row: ImportRow): Response {
  if (!row.keepsOriginal || !row.finishedAt) throw notFound('Original');
  const name = safeName(row).toWellFormed();
  return new Response(streamOf(readOriginal(files, row), row.bytes), {
    headers: {
      'content-type': 'application/octet-stream',
      'content-disposition': `attachment; filename="${name.replace(/[^ -~]/gu, '_')}"; filename*=UTF-8''${encodeURIComponent(name)}`,
    },
  });
}

export async function eraseOriginal({ db, files }: Services, row: ImportName): Promise<void> {
  // Files first, so that she can ask again if R2 fails, and last, for a part that landed in between.
  await deleteFiles(files, folderOf(row));
  await db.update(imports).set({ keepsOriginal: false }).where(isImport(row));
  await deleteFiles(files, folderOf(row));
}

export async function* originalEntries({ db, files }: Services, authorId: string): AsyncGenerator<Entry> {
  const kept = and(eq(imports.authorId, authorId), eq(imports.keepsOriginal, true), isNotNull(imports.finishedAt));
  for (const row of await db.select().from(imports).where(kept)) {
    yield { name: `originals/${row.id.slice(0, 8)}-${safeName(row)}`, input: readOriginal(files, row) };
  }
}
