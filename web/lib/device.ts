/** What the browser would not store, kept for as long as this page lives. */
const unstored = new Map<string, string>();

/** Authors whose accounts were deleted while this page was open. A late autosave must not put their words back. */
const erased = new Set<string>();

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function discard(key: string): void {
  unstored.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(key);
}

/** Removes all that this device holds for an author. */
export function clearDevice(authorId: string): void {
  erased.add(authorId);
  const own = databaseName(authorId);
  globalThis.indexedDB?.deleteDatabase(own);
  // Those for the files that she was bringing, and for the authors whom she helps.
  void globalThis.indexedDB?.databases?.().then((all) => {
    for (const { name } of all) if (name?.startsWith(`${own}:`)) indexedDB.deleteDatabase(name);
  });
  for (const key of [...unstored.keys(), ...storedKeys()]) {
    if (key.startsWith(`reminis:${authorId}:`)) discard(key);
  }
}

/** Values of one kind kept on this device for one author. Storage can be full or forbidden, so nothing here throws. */
export class DeviceStore<Value> {
  readonly #authorId: string;
  readonly #prefix: string;

  constructor(authorId: string, kind: string) {
    this.#authorId = authorId;
    this.#prefix = `reminis:${authorId}:${kind}:`;
  }

  get(name: string): Value | null {
    try {
      return JSON.parse(unstored.get(this.#prefix + name) ?? localStorage.getItem(this.#prefix + name) ?? 'null');
    } catch {
      return null;
    }
  }

  all(): Value[] {
    return [...new Set([...unstored.keys(), ...storedKeys()])]
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key) => this.get(key.slice(this.#prefix.length)) ?? []);
  }

  /** False if the value will not outlast this page. */
  set(name: string, value: Value): boolean {
    if (erased.has(this.#authorId)) return false;
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(this.#prefix + name, text);
      unstored.delete(this.#prefix + name);
      return true;
    } catch {
      unstored.set(this.#prefix + name, text);
      return false;
    }
  }

  remove(name: string): void {
    discard(this.#prefix + name);
  }
}

/** Her IndexedDB database. */
export function databaseName(authorId: string): string {
  return `reminis:${authorId}`;
}

/** The one for files that she is bringing in. */
export const filesDatabaseName = (personId: string): string => databaseName(`${personId}:files`);

/** Values that last as long as this tab, for someone who is not signed in. Like `DeviceStore`, it never throws. */
export class TabStore<Value> {
  readonly #prefix: string;

  constructor(kind: string) {
    this.#prefix = `reminis:${kind}:`;
  }

  get(name: string): Value | null {
    try {
      return JSON.parse(unstored.get(this.#prefix + name) ?? sessionStorage.getItem(this.#prefix + name) ?? 'null');
    } catch {
      return null;
    }
  }

  set(name: string, value: Value | null): void {
    try {
      sessionStorage.setItem(this.#prefix + name, JSON.stringify(value));
    } catch {
      unstored.set(this.#prefix + name, JSON.stringify(value));
    }
  }

  remove(name: string): void {
    this.set(name, null);
  }
}
