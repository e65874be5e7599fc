import { readdir } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { unstable_getMiniflareWorkerOptions } from 'wrangler';
import type { LocalState } from './local-state.ts';
import { SetupError } from './project.ts';

const MODULE_TYPES: Record<string, 'ESModule' | 'CompiledWasm' | 'Data'> = {
  '.js': 'ESModule',
  '.wasm': 'CompiledWasm',
  '.bin': 'Data',
};

/** Serves a build in workerd, on loopback only. Miniflare is used directly: it answers four times faster than Vite's preview. */
export async function serve(build: string, state: LocalState): Promise<Miniflare> {
  const modulesRoot = join(build, 'reminis');
  const { workerOptions } = unstable_getMiniflareWorkerOptions(join(modulesRoot, 'wrangler.json'));
  // Workers AI exists only on Cloudflare, behind a login.
  const { modulesRules: _rules, ai: _ai, ...worker } = workerOptions;
  // The first module is the entry.
  const files = new Set(['index.js', ...(await readdir(modulesRoot, { recursive: true }))]);
  const modules = [...files].flatMap((file) => {
    const type = MODULE_TYPES[extname(file)];
    return type ? { type, path: join(modulesRoot, file) } : [];
  });

  const server = new Miniflare(
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      port: state.port,
      cf: false,
      unsafeTriggerHandlers: true,
      // Where wrangler's --persist-to puts it.
      resourcePersistencePath: join(state.folder, 'v3'),
      workers: [
        {
          ...worker,
          name: 'reminis',
          modulesRoot,
          modules,
          bindings: { ...(worker.bindings as object), ...state.settings },
        },
      ],
    }),
  );
  try {
    await server.ready;
  } catch (error) {
    await server.dispose().catch(() => {});
    if (!/address already in use/i.test(String(error))) throw error;
    throw new SetupError(`Port ${state.port} is in use. Stop what is using it, or set PORT to another.`);
  }
  return server;
}
