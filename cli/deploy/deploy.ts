import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { buildForCloudflare } from '../build.ts';
import { stateFolder } from '../local-state.ts';
import { ROOT, runTool, SetupError } from '../project.ts';
import { Account, type Wrangler } from './account.ts';
import { missingSettings, readSettings, type Settings } from './settings.ts';

interface Tools {
  wrangler: Wrangler;
  build: (folder: string) => Promise<void>;
}

interface BuiltConfig {
  name: string;
  d1_databases: { database_name: string; database_id?: string; migrations_dir?: string }[];
  kv_namespaces: { binding: string; id?: string }[];
  r2_buckets: { bucket_name: string }[];
}

const TOOLS: Tools = { wrangler: (words) => runTool('wrangler', words), build: buildForCloudflare };

/** Builds into a folder that only this user can read, and that is gone afterward: settings pass through it. */
async function withBuild(tools: Tools, use: (config: string, folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'reminis-deploy-'));
  try {
    console.log('Building ...');
    await tools.build(join(folder, 'build'));
    await use(join(folder, 'build', 'reminis', 'wrangler.json'), folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The ids go into the build's configuration, so the checkout stays the same for every account. */
async function bindResources(account: Account, file: string): Promise<void> {
  const config = JSON.parse(await readFile(file, 'utf8')) as BuiltConfig;
  for (const database of config.d1_databases) {
    database.database_id ??= await account.ensureDatabase(database.database_name);
    database.migrations_dir = relative(dirname(file), join(ROOT, 'migrations'));
  }
  for (const namespace of config.kv_namespaces) {
    namespace.id ??= await account.ensureNamespace(`${config.name}-${namespace.binding.toLowerCase()}`);
  }
  for (const bucket of config.r2_buckets) await account.ensureBucket(bucket.bucket_name);
  await writeFile(file, JSON.stringify(config));
}

/** Written down before it is sent, since Cloudflare never shows a secret again. */
async function makeAdminToken(env: NodeJS.ProcessEnv): Promise<string> {
  const token = randomBytes(24).toString('hex');
  const file = join(stateFolder(env), `deployed-admin-token-${Date.now()}`);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, token, { mode: 0o600, flag: 'wx' });
  console.log(`Made an ADMIN_TOKEN. Keep it safe: it is in ${file}`);
  return token;
}

function whatIsLeft(site: string, names: string[]): string[] {
  const has = (name: string): boolean => names.includes(name);
  return [
    'If you have not yet, onboard the domain of MAIL_FROM to Cloudflare’s Email Service. No mail leaves until then.',
    !has('STRIPE_LINK_SELF') &&
      !has('STRIPE_LINK_GIFT') &&
      'Make two Stripe Payment Links (docs/deployment.md), and deploy again with STRIPE_LINK_SELF and STRIPE_LINK_GIFT.',
    !has('STRIPE_WEBHOOK_SECRET') &&
      `Add a Stripe webhook at ${site}/api/stripe/webhook, and deploy again with STRIPE_WEBHOOK_SECRET.`,
    `Open ${site}/admin and read the set-up check.`,
  ].filter((step) => step !== false);
}

/** Every setting is stored as a Worker secret, because a deployment keeps the secrets that it does not mention. */
export async function deploy(env: NodeJS.ProcessEnv, tools: Tools = TOOLS): Promise<void> {
  const { ADMIN_TOKEN: offeredToken, ...given } = readSettings(env);
  const account = new Account(tools.wrangler);
  await account.requireLogin();
  const kept = await account.keptSettings();
  const missing = missingSettings(given, kept);
  if (missing.length) throw new SetupError(`Nothing was changed. Set ${missing.join(' and ')}, and run this again.`);

  await withBuild(tools, async (config, folder) => {
    const wrangler: Wrangler = (words) => tools.wrangler([...words, '--config', config]);
    const asFile = async (settings: Settings): Promise<string> => {
      const file = join(folder, 'settings.json');
      await writeFile(file, JSON.stringify(settings), { mode: 0o600 });
      return file;
    };

    await bindResources(account, config);
    // Migrations only add, so the worker that is still running works on the new tables.
    console.log('Migrating ...');
    await wrangler(['d1', 'migrations', 'apply', 'DB', '--remote']);

    if (!kept.includes('ADMIN_TOKEN')) given.ADMIN_TOKEN = offeredToken ?? (await makeAdminToken(env));
    else if (offeredToken) console.log('The site keeps the ADMIN_TOKEN it has.');
    const names = Object.keys(given);
    console.log(`Deploying${names.length ? `, with ${names.join(', ')}` : ''} ...`);
    const printed = await wrangler(['deploy', '--keep-vars', '--secrets-file', await asFile(given)]);

    const address = given.SITE_URL ? new URL(given.SITE_URL).origin : printed.match(/https:\/\/\S+\.workers\.dev/)?.[0];
    if (!given.SITE_URL && !kept.includes('SITE_URL')) {
      if (!address) throw new SetupError('Deployed, but at no workers.dev address. Set SITE_URL, and run this again.');
      await wrangler(['secret', 'bulk', await asFile({ SITE_URL: address })]);
    }

    console.log(`\nReminis is deployed${address ? ` at ${address}` : ''}\n\nLeft to do:`);
    for (const step of whatIsLeft(address ?? '', [...kept, ...names])) console.log(`  - ${step}`);
  });
}

/** As much of a deployment as needs no account. */
export async function rehearse(env: NodeJS.ProcessEnv, tools: Tools = TOOLS): Promise<void> {
  const missing = missingSettings(readSettings(env), []);
  await withBuild(tools, async (config) => {
    console.log(await tools.wrangler(['deploy', '--dry-run', '--config', config]));
  });
  console.log('The dry run passed. Nothing was sent to Cloudflare.');
  if (missing.length) console.log(`A first deployment also needs ${missing.join(' and ')}.`);
}
