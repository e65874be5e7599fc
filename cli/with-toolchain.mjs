#!/usr/bin/env node
// Every npm script runs through this. It has no dependencies and runs on old Nodes, because its job is to get a new
// enough Node, the packages and the compiled messages into place. Then it runs its arguments as a command.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const WINDOWS = process.platform === 'win32';

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @returns {string} the folder that holds a new enough `node` */
function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 23 || (major === 22 && minor >= 19)) return dirname(process.execPath);

  const prefix = join(ROOT, '.toolchain', 'node');
  const bin = WINDOWS ? prefix : join(prefix, 'bin');
  const works = () => spawnSync(join(bin, 'node'), ['--version']).status === 0;
  if (works()) return bin;

  console.error(`Node ${process.versions.node} is too old. Putting Node 24 in .toolchain/ ...`);
  const install = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '-c', 'conda-forge'];
  spawnSync('micromamba', [...install, 'nodejs=24'], { stdio: ['ignore', 'ignore', 'inherit'] });
  if (works()) return bin;
  return fail(
    'Reminis needs Node 22.19 or later. Install it from https://nodejs.org, or install micromamba ' +
      '(https://mamba.readthedocs.io) and run this again to have it fetched for you.',
  );
}

/** @param {NodeJS.ProcessEnv} env */
function installPackages(env) {
  const stamp = join(ROOT, 'node_modules', '.reminis-lock');
  const wanted = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  console.error('Installing the packages in package-lock.json into node_modules/ ...');
  const { status } = spawnSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: ROOT,
    env,
    shell: WINDOWS,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (status !== 0) fail('The packages could not be installed: see npm’s message above.');
  writeFileSync(stamp, wanted);
}

const env = {
  ...process.env,
  PATH: [findNode(), join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
  WRANGLER_SEND_METRICS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};
// Only a checkout has a lock file. An installed Reminis got its packages from npm.
if (existsSync(join(ROOT, 'package-lock.json'))) installPackages(env);
if (spawnSync('node', [join(ROOT, 'cli', 'messages.ts')], { env, stdio: 'inherit' }).status !== 0) {
  fail('The files in messages/ could not be compiled: see the message above.');
}

const [command = 'node', ...words] = process.argv.slice(2);
const child = spawn(command, words, { env, shell: WINDOWS, stdio: 'inherit' });
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
  process.on(signal, () => child.kill(signal));
}
// npm passes a signal only to the shell between us, which dies without passing it on.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && child.kill(), 250).unref();
child.on('error', (error) => fail(`Could not run ${command}: ${error.message}`));
child.on('exit', (status) => process.exit(status ?? 1));
