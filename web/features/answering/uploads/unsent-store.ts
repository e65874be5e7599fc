import { type IDBPDatabase, openDB } from 'idb';
import type { Question } from '../../../../schema/answers';
import type { Cue } from '../../../../schema/commands';
import { databaseName } from '../../../lib/device';
import type { WordsCopy } from '../drafts/unsent';

export interface StoredTake {
  id: string;
  question: Question;
  startedAt: number;
  /** The words that stand in the answer for it. */
  shown: string;
  /** She has pressed Done. */
  done: boolean;
  discarded: boolean;
  /** Phrases were listened for while it was made. */
  cut?: boolean;
  cue?: Cue;
  /** If she chose one for this story. */
  language?: string;
}

/** Sound lies between two byte offsets and a phrase between two times. `speaking` is numbered within its phrase. */
export interface Piece {
  takeId: string;
  kind: 'sound' | 'phrase' | 'speaking';
  at: number;
  until: number;
  bytes: Uint8Array<ArrayBuffer>;
}

/** `unopened` is apart from `takes` because the recorder rewrites a take while the uploader is sending it. */
type Shelves = { takes: StoredTake; unopened: { id: string }; pieces: Piece; words: WordsCopy };
type Shelf = keyof Shelves;

const KEYS = {
  takes: ['id'],
  unopened: ['id'],
  pieces: ['takeId', 'kind', 'at', 'until'],
  words: ['questionId'],
} as const;

function keyOf(shelf: Shelf, record: object): IDBValidKey[] {
  return KEYS[shelf].map((name) => Reflect.get(record, name));
}

/** Every key that begins with these parts. An array sorts after every other kind of key. */
function startingWith(prefix: IDBValidKey[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

/**
 * What the server does not have yet, in IndexedDB. Each author has a database of her own, so on a shared tablet nothing
 * of hers is even read for someone else. What the browser will not store is held in memory, and nothing here throws.
 */
export class UnsentStore {
  readonly #name: string;
  #db: Promise<IDBPDatabase> | undefined;
  readonly #unstored = new Map<string, { shelf: Shelf; record: Shelves[Shelf] }>();

  constructor(authorId: string) {
    this.#name = databaseName(authorId);
  }

  /** True if closing the page would lose sound. */
  get atRisk(): boolean {
    return [...this.#unstored.values()].some(({ shelf }) => shelf === 'pieces');
  }

  putTake = (take: StoredTake): Promise<void> => this.#put('takes', take);
  putPiece = (piece: Piece): Promise<void> => this.#put('pieces', piece);
  putWords = (copy: WordsCopy): Promise<void> => this.#put('words', copy);

  takes = (): Promise<StoredTake[]> => this.#read('takes', []);
  words = (): Promise<WordsCopy[]> => this.#read('words', []);
  pieces = (takeId: string, kind: Piece['kind'], most?: number): Promise<Piece[]> =>
    this.#read('pieces', [takeId, kind], most);

  removeWords = (questionId: string): Promise<void> => this.#remove('words', [questionId]);
  removePieces = (takeId: string, ...which: [] | [Piece['kind'], at?: number]): Promise<void> =>
    this.#remove('pieces', [takeId, ...(which as IDBValidKey[])]);

  /** Marks a take that the server has not been told of. Without the mark, it may have been. */
  markUnopened = (id: string): Promise<void> => this.#put('unopened', { id });
  markOpened = (id: string): Promise<void> => this.#remove('unopened', [id]);
  isUnopened = async (id: string): Promise<boolean> => (await this.#read('unopened', [id])).length > 0;

  async removeTake(id: string): Promise<void> {
    await this.removePieces(id);
    await this.#remove('takes', [id]);
    await this.#remove('unopened', [id]);
  }

  async #use<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
    try {
      this.#db ??= openDB(this.#name, 1, {
        upgrade: (db) => {
          for (const [shelf, keyPath] of Object.entries(KEYS)) db.createObjectStore(shelf, { keyPath: [...keyPath] });
        },
        blocking: () => void this.#close(),
        terminated: () => void this.#close(),
      });
      return await work(await this.#db);
    } catch {
      // Safari drops the connection of a page left in the background. A new one may work.
      void this.#close();
      return undefined;
    }
  }

  async #close(): Promise<void> {
    const db = this.#db;
    this.#db = undefined;
    (await db?.catch(() => {}))?.close();
  }

  async #put<Name extends Shelf>(shelf: Name, record: Shelves[Name]): Promise<void> {
    const name = JSON.stringify([shelf, keyOf(shelf, record)]);
    if (await this.#use((db) => db.put(shelf, record))) this.#unstored.delete(name);
    else this.#unstored.set(name, { shelf, record });
  }

  #inMemory(shelf: Shelf, prefix: IDBValidKey[]): [string, Shelves[Shelf]][] {
    return [...this.#unstored].flatMap(([name, held]) => {
      const key = keyOf(held.shelf, held.record);
      return held.shelf === shelf && prefix.every((part, index) => part === key[index]) ? [[name, held.record]] : [];
    });
  }

  async #read<Name extends Shelf>(shelf: Name, prefix: IDBValidKey[], most?: number): Promise<Shelves[Name][]> {
    const stored = (await this.#use((db) => db.getAll(shelf, startingWith(prefix), most))) ?? [];
    const all: Shelves[Name][] = [...stored, ...this.#inMemory(shelf, prefix).map(([, record]) => record)];
    return [...new Map(all.map((record) => [JSON.stringify(keyOf(shelf, record)), record])).values()];
  }

  async #remove(shelf: Shelf, prefix: IDBValidKey[]): Promise<void> {
    await this.#use((db) => db.delete(shelf, startingWith(prefix)));
    for (const [name] of this.#inMemory(shelf, prefix)) this.#unstored.delete(name);
  }
}
