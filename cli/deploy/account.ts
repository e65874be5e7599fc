import { z } from 'zod';
import { SetupError } from '../project.ts';

/** Runs wrangler and returns what it printed. */
export type Wrangler = (words: string[]) => Promise<string>;

const CONFIG = ['--config', 'wrangler.toml'];

/** The operator's Cloudflare account. Each `ensure` finds the resource by name, and creates it only if it is absent. */
export class Account {
  readonly #wrangler: Wrangler;

  constructor(wrangler: Wrangler) {
    this.#wrangler = (words) => wrangler([...words, ...CONFIG]);
  }

  async requireLogin(): Promise<void> {
    await this.#wrangler(['whoami', '--json']).catch((error: Error) => {
      throw new SetupError(`Sign in with "npx wrangler login", or set CLOUDFLARE_API_TOKEN.\n\n${error.message}`);
    });
  }

  /** The names of the settings that the worker holds. Any failure but its absence must stop us replacing its token. */
  async keptSettings(): Promise<string[]> {
    try {
      return (await this.#list(['secret', 'list'], z.object({ name: z.string() }))).map(({ name }) => name);
    } catch (error) {
      if (/Worker ".*" not found/.test(String(error))) return [];
      throw error;
    }
  }

  ensureDatabase(name: string): Promise<string> {
    const row = z.object({ name: z.string(), uuid: z.string() });
    const find = async () => (await this.#list(['d1', 'list', '--json'], row)).find((one) => one.name === name)?.uuid;
    return this.#ensure(['d1'], name, find);
  }

  ensureNamespace(title: string): Promise<string> {
    const row = z.object({ title: z.string(), id: z.string() });
    const find = async () =>
      (await this.#list(['kv', 'namespace', 'list'], row)).find((one) => one.title === title)?.id;
    return this.#ensure(['kv', 'namespace'], title, find);
  }

  ensureBucket(name: string): Promise<string> {
    const find = () =>
      this.#wrangler(['r2', 'bucket', 'info', name, '--json']).then(
        () => name,
        (error: Error) => (error.message.includes('code: 10006') ? undefined : Promise.reject(error)),
      );
    return this.#ensure(['r2', 'bucket'], name, find);
  }

  async #ensure(kind: string[], name: string, find: () => Promise<string | undefined>): Promise<string> {
    const found = await find();
    console.log(`  ${found ? 'Found' : 'Creating'} ${kind.join(' ')} ${name}`);
    if (found) return found;
    await this.#wrangler([...kind, 'create', name, '--update-config=false']);
    const made = await find();
    if (!made) throw new SetupError(`${name} was created, but Cloudflare does not list it yet. Run this again.`);
    return made;
  }

  async #list<Row>(words: string[], row: z.ZodType<Row>): Promise<Row[]> {
    const printed = await this.#wrangler(words);
    try {
      // A notice, about a proxy for instance, may come before the list.
      return z.array(row).parse(JSON.parse(printed.slice(printed.search(/^\[/m))));
    } catch {
      throw new SetupError(`wrangler ${words.join(' ')} did not print the list expected:\n${printed}`);
    }
  }
}
