import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { ROOT, runTool, SetupError } from './project.ts';

/** The worker's settings that a local run takes from the environment. */
const SETTINGS = ['ADMIN_TOKEN', 'AI_PROVIDER', 'OPENAI_BASE_URL', 'OPENAI_API_KEY', 'STRIPE_WEBHOOK_SECRET'];

export interface LocalState {
  folder: string;
  port: number;
  settings: Record<string, string> & { ADMIN_TOKEN: string };
}

/** Made at random for each state folder, so that no secret has a default that could reach a deployment. */
async function ownSecret(folder: string, name: string): Promise<string> {
  const file = join(folder, name);
  if (!existsSync(file)) await writeFile(file, randomBytes(24).toString('hex'), { mode: 0o600 });
  return (await readFile(file, 'utf8')).trim();
}

function readPort(given = '8787'): number {
  if (/^\d+$/.test(given.trim()) && Number(given) <= 65_535) return Number(given);
  throw new SetupError(`PORT must be a number from 0 to 65535, not "${given}".`);
}

/** Reads the environment, and makes or migrates the state folder. */
export async function prepareLocalState(env: NodeJS.ProcessEnv): Promise<LocalState> {
  const port = readPort(env.PORT || undefined);
  const folder = resolve(env.REMINIS_DATA || join(ROOT, '.data'));
  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new SetupError(`The state folder (REMINIS_DATA) cannot be made: ${error.message}`);
  });
  await runTool('wrangler', [
    'd1',
    'migrations',
    'apply',
    'DB',
    '--local',
    '--persist-to',
    folder,
    '--config',
    'wrangler.toml',
  ]);

  const given = Object.fromEntries(SETTINGS.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
  const ADMIN_TOKEN = env.ADMIN_TOKEN || (await ownSecret(folder, 'admin-token'));
  return { folder, port, settings: { AI_PROVIDER: 'builtin', ...given, ADMIN_TOKEN, LOCAL: 'true' } };
}
