import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { HOME, runTool, SetupError } from './project.ts';

/** The worker's settings that a local run takes from the environment. */
const SETTINGS = [
  'ADMIN_TOKEN',
  'AI_PROVIDER',
  'OPENAI_BASE_URL',
  'OPENAI_API_KEY',
  'OPENAI_MODEL',
  'REASONING_EFFORT',
  'OPENAI_TRANSCRIPTION_MODEL',
  'TRANSCRIPTION_PROVIDER',
  'TRANSCRIPTION_BASE_URL',
  'TRANSCRIPTION_API_KEY',
  'TRANSCRIPTION_MODEL',
  'STRIPE_WEBHOOK_SECRET',
  'STRIPE_LINK_SELF',
  'STRIPE_LINK_GIFT',
  'STRIPE_SECRET_KEY',
  'LULU_CLIENT_KEY',
  'LULU_CLIENT_SECRET',
  'LULU_API_URL',
  'PRINT_MARGIN_PERCENT',
  'PRACTICE_PRINTER',
  'TWILIO_ACCOUNT_SID',
  'TWILIO_AUTH_TOKEN',
  'TWILIO_NUMBER',
  'TWILIO_API_URL',
  'PHONE_COUNTRIES',
  'PHONE_MINUTES',
  'PHONE_MINUTES_EACH',
  'PRACTICE_PHONE',
  'TESTIMONIAL_QUOTE',
  'TESTIMONIAL_NAME',
  'POLICY_DATE',
];

export interface LocalState {
  folder: string;
  port: number;
  settings: Record<string, string> & { ADMIN_TOKEN: string; SITE_URL: string };
}

/** Made at random for each state folder, so that no secret has a default that could reach a deployment. */
async function ownSecret(folder: string, name: string): Promise<string> {
  const file = join(folder, name);
  if (!existsSync(file)) await writeFile(file, randomBytes(24).toString('hex'), { mode: 0o600 });
  return (await readFile(file, 'utf8')).trim();
}

export function stateFolder(env: NodeJS.ProcessEnv): string {
  return resolve(env.REMINIS_DATA || join(HOME, '.data'));
}

export function readPort(given = '8787'): number {
  if (/^\d+$/.test(given.trim()) && Number(given) <= 65_535) return Number(given);
  throw new SetupError(`PORT must be a number from 0 to 65535, not "${given}".`);
}

/** Chosen before the server starts, since the worker must be told its own address for the links in its mail. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Reads the environment, and makes or migrates the state folder. */
export async function prepareLocalState(env: NodeJS.ProcessEnv): Promise<LocalState> {
  const port = readPort(env.PORT || undefined) || (await freePort());
  const folder = stateFolder(env);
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
  const settings = {
    LOCAL: 'true',
    AI_PROVIDER: 'builtin',
    SITE_URL: `http://localhost:${port}`,
    MAIL_FROM: 'reminis@example.com',
    SUPPORT_EMAIL: 'operator@example.com',
    ADMIN_TOKEN: await ownSecret(folder, 'admin-token'),
    STRIPE_WEBHOOK_SECRET: await ownSecret(folder, 'webhook-secret'),
    ...given,
  };
  return { folder, port, settings };
}
