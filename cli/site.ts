import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Client } from './client.ts';
import { readPort, stateFolder } from './local-state.ts';
import { SetupError } from './project.ts';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export function localAddress(env: NodeJS.ProcessEnv = process.env): string {
  return `http://localhost:${readPort(env.PORT || undefined)}`;
}

export function isAnswering(address: string): Promise<boolean> {
  return fetch(new URL('/api/health', address), { signal: AbortSignal.timeout(15_000) }).then(
    (reply) => reply.text().then(() => true),
    () => false,
  );
}

async function adminToken(isLocal: boolean, env: NodeJS.ProcessEnv): Promise<string> {
  if (env.ADMIN_TOKEN) return env.ADMIN_TOKEN;
  // This machine's token is never sent to another.
  if (!isLocal) throw new SetupError('Set ADMIN_TOKEN to that site’s token.');
  const file = join(stateFolder(env), 'admin-token');
  const token = await readFile(file, 'utf8').catch(() => {
    throw new SetupError(`There is no token at ${file}. Set ADMIN_TOKEN, or REMINIS_DATA to the site’s state folder.`);
  });
  return token.trim();
}

/** An operator's client for the site at `given`, or else for the one on this machine. */
export async function connect(given?: string, env: NodeJS.ProcessEnv = process.env): Promise<Client> {
  const url = URL.parse(given ?? localAddress(env));
  const isLocal = LOOPBACK.includes(url?.hostname ?? '');
  if (!url || !(url.protocol === 'https:' || (url.protocol === 'http:' && isLocal))) {
    throw new SetupError(`--url must begin with https:// (or http:// for this machine), not "${given}".`);
  }
  if (!(await isAnswering(url.origin))) {
    throw new SetupError(`Nothing answers at ${url.origin}. Start Reminis, or give its address with --url.`);
  }
  return new Client(url.origin, await adminToken(isLocal, env));
}
