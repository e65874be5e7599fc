import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { cloudflare } from '@cloudflare/vite-plugin';
import { createBuilder } from 'vite';
import { unstable_readConfig } from 'wrangler';

const MODULE_TYPES = { '.mjs': 'ESModule', '.wasm': 'CompiledWasm', '.bin': 'Data' };
const here = import.meta.dirname;

/** Builds the typesetters as the product is built. */
export async function buildWorker(folder) {
  const { compatibility_date } = unstable_readConfig({ config: join(here, '../../../wrangler.toml') });
  const config = { name: 'press', main: join(here, 'index.ts'), compatibility_date };
  const plugins = [cloudflare({ config, remoteBindings: false, inspectorPort: false })];
  await (await createBuilder({ root: folder, configFile: false, logLevel: 'error', plugins })).buildApp();

  const modulesRoot = join(folder, 'dist', 'press');
  const { main } = JSON.parse(readFileSync(join(modulesRoot, 'wrangler.json')));
  const modules = [...new Set([main, ...readdirSync(modulesRoot, { recursive: true })])]
    .map((file) => ({ type: MODULE_TYPES[extname(file)], path: join(modulesRoot, file) }))
    .filter(({ type }) => type);
  return { name: 'press', compatibilityDate: compatibility_date, modulesRoot, modules };
}
