/** What the browser would not store, kept for as long as this page lives. */
const unstored = new Map<string, string>();

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** Values of one kind kept on this device for one author. Storage can be full or forbidden, so nothing here throws. */
export class DeviceStore<Value> {
  readonly #prefix: string;

  constructor(authorId: string, kind: string) {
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
    unstored.delete(this.#prefix + name);
    if (storedKeys().includes(this.#prefix + name)) localStorage.removeItem(this.#prefix + name);
  }
}
