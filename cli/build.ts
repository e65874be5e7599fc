import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { glob, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT, runTool } from './project.ts';

const BUILDS = join(ROOT, '.cache', 'builds');
const SOURCES = [
  '{messages,schema,worker,web}/**',
  'cli/{locale-pages,messages}.ts',
  'index.html',
  'package-lock.json',
  'vite.config.ts',
  'wrangler.toml',
];
const KEEP_MS = 7 * 24 * 60 * 60 * 1000;

async function hashSources(): Promise<string> {
  const entries = await Array.fromAsync(glob(SOURCES, { cwd: ROOT, withFileTypes: true }));
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const path of paths.filter((one) => !one.endsWith('.test.ts')).sort()) {
    hash.update(path).update(await readFile(path));
  }
  return hash.digest('hex').slice(0, 16);
}

async function removeOldBuilds(): Promise<void> {
  for (const name of await readdir(BUILDS)) {
    const used = await stat(join(BUILDS, name)).catch(() => null);
    if (used && Date.now() - used.mtimeMs > KEEP_MS) await rm(join(BUILDS, name), { recursive: true, force: true });
  }
}

/** Returns false, after a pause, if it must be tried again: Vite runs one build at a time in a project. */
async function tryBuild(mode: 'loopback' | 'production', folder: string): Promise<boolean> {
  try {
    await runTool('vite', ['build', '--mode', mode, '--outDir', folder]);
    return true;
  } catch (error) {
    if (!String(error).includes('another Vite build process')) throw error;
    return sleep(2000, false);
  }
}

async function buildInto(folder: string): Promise<void> {
  const draft = await mkdtemp(join(BUILDS, 'draft-'));
  try {
    if ((await tryBuild('loopback', draft)) && !existsSync(folder)) await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** Builds the app without its development routes. */
export async function buildForCloudflare(folder: string): Promise<void> {
  if (!(await tryBuild('production', folder))) await buildForCloudflare(folder);
}

/**
 * Builds the app for this machine and returns its folder. A build is named by its sources and never changed, so an
 * unchanged project starts at once and a running server never has its files replaced.
 */
export async function buildForLocal(): Promise<string> {
  const folder = join(BUILDS, await hashSources());
  await mkdir(BUILDS, { recursive: true });
  while (!existsSync(folder)) await buildInto(folder);
  await utimes(folder, new Date(), new Date());
  await removeOldBuilds();
  return folder;
}
