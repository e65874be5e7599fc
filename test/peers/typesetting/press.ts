import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { afterAll, beforeAll } from 'vitest';
import { buildWorker } from './build';

/** The typesetter in workerd, and a folder to work in, for as long as a test file runs. */
export function usePress() {
  const folder = mkdtempSync(join(tmpdir(), 'reminis-press-'));
  let server;
  beforeAll(async () => {
    server = new Miniflare(
      convertV4MiniflareOptions({ host: '127.0.0.1', cf: false, workers: [await buildWorker(folder)] }),
    );
    await server.ready;
  });
  afterAll(async () => {
    await server?.dispose();
    rmSync(folder, { recursive: true });
  });

  return {
    folder,
    async make(format, book, options) {
      const body = JSON.stringify({ format, book, options });
      const response = await server.dispatchFetch('http://localhost/', { method: 'POST', body });
      if (!response.ok) throw new Error(await response.text());
      return Buffer.from(await response.arrayBuffer());
    },
  };
}
