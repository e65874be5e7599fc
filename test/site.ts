import { globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { startServer } from './server.ts';

/** What `npm start` runs, on a state folder and a port that it keeps when started again. */
export class Site {
  #server;

  constructor(folder) {
    this.folder = folder;
  }

  async start() {
    this.#server = await startServer({
      REMINIS_DATA: this.folder,
      PORT: this.address ? new URL(this.address).port : '0',
    });
    this.address = this.#server.address;
    this.output = this.#server.output;
    return this;
  }

  async stop(signal) {
    await this.#server?.stop(signal);
  }

  async [Symbol.asyncDispose]() {
    await this.stop();
  }

  /** The SQLite file behind its D1 or R2. Write to it only while the site is stopped. */
  open(service) {
    const files = globSync(join(this.folder, 'v3', service, '*', '*.sqlite'));
    const [largest] = files
      .filter((file) => !file.endsWith('metadata.sqlite'))
      .toSorted((a, b) => statSync(b).size - statSync(a).size);
    if (!largest) throw new Error(`${this.folder} holds no ${service} database.`);
    // workerd lets go of the file a moment after the command has ended.
    return new DatabaseSync(largest, { timeout: 10_000 });
  }
}
