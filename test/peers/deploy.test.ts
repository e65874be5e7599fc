import { cpSync, globSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { buildForCloudflare } from '../../cli/build';
import { deploy, rehearse } from '../../cli/deploy/deploy';
import { SETTING_NAMES } from '../../cli/deploy/settings';
import { prepareLocalState } from '../../cli/local-state';
import { runTool } from '../../cli/project';
import { serve } from '../../cli/serve';
import { standInWrangler } from '../stand-ins/wrangler';

const scratch = mkdtempSync(join(tmpdir(), 'reminis-deploy-test-'));
const built = join(scratch, 'build');
const build = async (folder) => cpSync(built, folder, { recursive: true });
const MAIL = { MAIL_FROM: 'hello@example.com', SUPPORT_EMAIL: 'help@example.com' };
const SECRET = 'whsec_present_while_building';

beforeAll(async () => {
  for (const name of ['ADMIN_TOKEN', 'STRIPE_WEBHOOK_SECRET', 'OPENAI_API_KEY']) vi.stubEnv(name, SECRET);
  await buildForCloudflare(built);
  vi.unstubAllEnvs();
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function hearOutput() {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  return () => log.mock.calls.join('\n');
}

function emptyAccount() {
  const { account, wrangler } = standInWrangler();
  const REMINIS_DATA = mkdtempSync(join(scratch, 'state-'));
  const run = (env) => deploy({ REMINIS_DATA, ...env }, { wrangler, build });
  return { account, run, folder: REMINIS_DATA, output: hearOutput() };
}

test('the real wrangler accepts the build in a dry run', async () => {
  const output = hearOutput();
  await rehearse({}, { build, wrangler: (words) => runTool('wrangler', words) });
  for (const binding of ['DB', 'SESSIONS', 'FILES', 'BOOK_WORKFLOW']) expect(output()).toContain(`env.${binding}`);
  expect(output()).toContain('also needs MAIL_FROM and SUPPORT_EMAIL');
});

test('a first deployment creates, migrates, deploys and says what is left', async () => {
  const { account, run, folder, output } = emptyAccount();
  await run(MAIL);
  expect(account.changes).toEqual(['create', 'create', 'create', 'migrate', 'deploy']);
  expect(account.deployed.kv_namespaces).toEqual([{ binding: 'SESSIONS', id: 'id-of-reminis-sessions' }]);
  const tokenFile = join(folder, readdirSync(folder)[0]);
  const ADMIN_TOKEN = readFileSync(tokenFile, 'utf8');
  expect(statSync(tokenFile).mode & 0o777).toBe(0o600);
  expect(account.secrets).toEqual({ ...MAIL, ADMIN_TOKEN, SITE_URL: 'https://reminis.someone.workers.dev' });
  expect(output()).toContain('https://reminis.someone.workers.dev/api/stripe/webhook');
  expect(output()).not.toContain(ADMIN_TOKEN);
});

test('a second deployment creates nothing, and keeps earlier settings and the token', async () => {
  const { account, run } = emptyAccount();
  await run({ ...MAIL, SITE_URL: 'https://stories.example.com' });
  const before = { ...account.secrets };
  account.changes = [];
  await run({ STRIPE_WEBHOOK_SECRET: 'whsec_new', ADMIN_TOKEN: 'another-token-that-is-long-enough' });
  expect(account.changes).toEqual(['migrate', 'deploy']);
  expect(account.secrets).toEqual({ ...before, STRIPE_WEBHOOK_SECRET: 'whsec_new' });
});

test.each([
  [{}, 'MAIL_FROM and SUPPORT_EMAIL'],
  [{ ...MAIL, MAIL_FROM: 'nobody' }, 'MAIL_FROM must be an email address'],
  [{ ...MAIL, SITE_URL: 'http://example.com' }, 'SITE_URL must be'],
  [{ ...MAIL, ADMIN_TOKEN: 'x' }, 'ADMIN_TOKEN must be at least 24'],
  [{ ...MAIL, AI_PROVIDER: 'openai' }, 'OPENAI_API_KEY'],
])('wrong settings are named, and change nothing: %j', async (env, message) => {
  const { account, run } = emptyAccount();
  await expect(run(env)).rejects.toThrow(message);
  expect(account.changes).toEqual([]);
});

test.each(['whoami', 'secret list', 'r2 bucket info', 'd1 migrations apply', 'deploy', 'secret bulk'])(
  'when "%s" fails it stops, and running again finishes the job',
  async (command) => {
    const { account, run } = emptyAccount();
    account.broken = command;
    await expect(run(MAIL)).rejects.toThrow('Authentication error');
    expect(account.changes.includes('deploy')).toBe(command === 'secret bulk');
    account.broken = null;
    await run(MAIL);
    expect(account.changes.filter((change) => change === 'create')).toHaveLength(3);
    expect(Object.keys(account.secrets).sort()).toEqual(['ADMIN_TOKEN', 'MAIL_FROM', 'SITE_URL', 'SUPPORT_EMAIL']);
  },
);

test('every setting that the worker reads can be deployed, and has one row in the manual', () => {
  const read = readFileSync('worker/platform/config.ts', 'utf8').match(/(?<=^ {2})[A-Z_]+(?=:)/gm);
  expect(SETTING_NAMES.toSorted()).toEqual(
    read.filter((name) => !['LOCAL', 'PRACTICE_PRINTER', 'PRACTICE_PHONE'].includes(name)).sort(),
  );
  const rows = readFileSync('docs/deployment.md', 'utf8').match(/(?<=^\| `)[A-Z_]+/gm);
  expect(rows).toEqual(SETTING_NAMES);
});

test('the build holds no secret and no variable', () => {
  const files = globSync('**/*.{js,json,html}', { cwd: built });
  expect(files).toContain(join('reminis', 'index.js'));
  expect(files.filter((file) => readFileSync(join(built, file), 'utf8').includes(SECRET))).toEqual([]);
  expect(JSON.parse(readFileSync(join(built, 'reminis', 'wrangler.json'), 'utf8')).vars).toEqual({});
});

test('even with LOCAL=true, the build has no development route and no default secret', async () => {
  const state = await prepareLocalState({ PORT: '0', REMINIS_DATA: join(scratch, 'served') });
  const { SITE_URL, ADMIN_TOKEN } = state.settings;
  const server = await serve(built, { ...state, settings: { LOCAL: 'true', SITE_URL } });
  onTestFinished(() => server.dispose());
  const status = async (method, path, headers = {}) => {
    const body = method === 'POST' ? '{}' : undefined;
    const sent = { method, body, redirect: 'manual', headers: { 'content-type': 'application/json', ...headers } };
    return (await fetch(`${SITE_URL}/api${path}`, sent)).status;
  };

  expect(await status('GET', '/health')).toBe(200);
  for (const route of ['GET /mailbox', 'GET /checkout', 'POST /checkout', 'GET /style.css', 'GET /enter']) {
    const [method, path] = route.split(' ');
    expect(await status(method, `/dev${path}`), route).toBe(404);
  }
  for (const token of ['', 'undefined', ADMIN_TOKEN]) {
    expect([401, 503]).toContain(await status('POST', '/admin/codes', { authorization: `Bearer ${token}` }));
  }
  expect(await status('POST', '/stripe/webhook')).toBe(503);
});
