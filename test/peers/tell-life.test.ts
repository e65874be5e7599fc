import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ADMIN_TOKEN, startServer } from '../server';

const SHARED = join(import.meta.dirname, '../../../shared');
const out = mkdtempSync(join(tmpdir(), 'reminis-lives-'));
let server;

beforeAll(async () => {
  server = await startServer({}, ['npm', 'start']);
});

afterAll(async () => {
  await server?.stop();
  rmSync(out, { recursive: true });
});

test.each(['garland', 'washington'])('the whole of %s’s life comes back as a book', async (life) => {
  const words = [join(SHARED, 'tools/tell-life.mjs'), server.address, join(SHARED, `data/lives/${life}.json`), out];
  const { stdout } = await promisify(execFile)(process.execPath, words, { env: { ...process.env, ADMIN_TOKEN } });
  console.log(`${life}: ${stdout.trim()}`);
  expect(stdout).toMatch(/^350 answers, 0 repeated questions/);
});
