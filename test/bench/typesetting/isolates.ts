import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { cloudflare } from '@cloudflare/vite-plugin';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { createBuilder } from 'vite';
import { unstable_readConfig } from 'wrangler';
import { childCalled } from '../meters.ts';

const MODULE_TYPES = { '.mjs': 'ESModule', '.wasm': 'CompiledWasm', '.bin': 'Data' };
const here = import.meta.dirname;

/** Builds the typesetters as the product is built. */
export async function buildWorker(folder) {
  const { compatibility_date } = unstable_readConfig({ config: join(here, '../../../wrangler.toml') });
  const config = { name: 'bench', main: join(here, 'index.ts'), compatibility_date };
  const plugins = [cloudflare({ config, remoteBindings: false, inspectorPort: false })];
  await (await createBuilder({ root: folder, configFile: false, logLevel: 'error', plugins })).buildApp();

  const modulesRoot = join(folder, 'dist', 'bench');
  const { main } = JSON.parse(readFileSync(join(modulesRoot, 'wrangler.json')));
  const modules = [...new Set([main, ...readdirSync(modulesRoot, { recursive: true })])]
    .map((file) => ({ type: MODULE_TYPES[extname(file)], path: join(modulesRoot, file) }))
    .filter(({ type }) => type);
  return { name: 'bench', compatibilityDate: compatibility_date, modulesRoot, modules };
}

/** Gives `work` a workerd process that has set nothing yet. Its `make` returns the size of the file, in bytes. */
export async function inNewIsolate(worker, work) {
  const server = new Miniflare(convertV4MiniflareOptions({ host: '127.0.0.1', cf: false, workers: [worker] }));
  async function make(format, book) {
    const body = JSON.stringify({ format, book });
    const response = await server.dispatchFetch('http://localhost/', { method: 'POST', body });
    if (!response.ok) throw new Error(await response.text());
    let bytes = 0;
    for await (const chunk of response.body) bytes += chunk.length;
    return bytes;
  }
  try {
    await server.ready;
    return await work({ make, pid: childCalled('workerd') });
  } finally {
    await server.dispose();
  }
}
