// Files that she has chosen and that are not in yet, kept on the device so that a closed tab loses nothing.
import { type IDBPDatabase, openDB } from 'idb';
import { filesDatabaseName } from '../../lib/device';
import type { Bringer } from './api';

/** A larger one is not copied. She chooses it again, and it goes on from where it was. */
const LARGEST = 250 * 2 ** 20;

interface Schema {
  files: { key: string; value: { authorId: string; id: string; file: File; at: number } };
}

/** Storage can be full or forbidden, and an import works without it, so nothing here throws. */
async function using<Result>(
  { personId }: Bringer,
  work: (db: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  let db: IDBPDatabase<Schema> | undefined;
  try {
    db = await openDB<Schema>(filesDatabaseName(personId), 1, { upgrade: (made) => made.createObjectStore('files') });
    return await work(db);
  } catch {
    return undefined;
  } finally {
    db?.close();
  }
}

export async function keepFile(bringer: Bringer, id: string, file: File): Promise<void> {
  const { authorId } = bringer;
  if (file.size <= LARGEST)
    await using(bringer, (db) => db.put('files', { authorId, id, file, at: Date.now() }, authorId + id));
}

export async function dropFile(bringer: Bringer, id: string): Promise<void> {
  await using(bringer, (db) => db.delete('files', bringer.authorId + id));
}

export async function keptFiles(bringer: Bringer): Promise<{ id: string; file: File }[]> {
  const all = (await using(bringer, (db) => db.getAll('files'))) ?? [];
  return all.filter(({ authorId }) => authorId === bringer.authorId).sort((a, b) => a.at - b.at);
}
