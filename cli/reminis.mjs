#!/usr/bin/env node
// The `reminis` command. Like with-toolchain.mjs, which it hands over to, it has no dependencies and runs on old Nodes.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const PACKAGE = dirname(dirname(fileURLToPath(import.meta.url)));

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  fs.readdirSync(join(PACKAGE, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules') return [];
    return entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)];
  });

/** @returns {[name: string, folder: string][]} where npm put each dependency, hoisted or not */
function findDependencies() {
  const { dependencies } = JSON.parse(fs.readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  return Object.keys(dependencies).map((name) => {
    const places = createRequire(import.meta.url).resolve.paths(name) ?? [];
    const found = places.map((place) => join(place, name)).find((folder) => fs.existsSync(folder));
    if (!found) throw new Error(`the package ${name} is missing. Install Reminis again.`);
    return [name, found];
  });
}

/**
 * Node will not run TypeScript under node_modules, and a build needs a folder it may write to. So an installed Reminis
 * runs from a copy, named by its contents, with links to the packages that were installed with it.
 */
function workingCopy() {
  const files = filesIn('.').sort();
  const dependencies = findDependencies();
  const hash = createHash('sha256').update(JSON.stringify(dependencies));
  for (const file of files) hash.update(file).update(fs.readFileSync(join(PACKAGE, file)));
  const cache = resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'reminis');
  const copy = join(cache, hash.digest('hex').slice(0, 16));
  if (fs.existsSync(copy)) return copy;

  fs.mkdirSync(cache, { recursive: true });
  const draft = fs.mkdtempSync(join(cache, 'draft-'));
  try {
    for (const file of files) fs.cpSync(join(PACKAGE, file), join(draft, file));
    for (const [name, folder] of dependencies) {
      const link = join(draft, 'node_modules', name);
      fs.mkdirSync(dirname(link), { recursive: true });
      fs.symlinkSync(folder, link, 'junction');
    }
    fs.renameSync(draft, copy);
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true });
    // Another run may have made the same copy meanwhile.
    if (!fs.existsSync(copy)) throw error;
  }
  return copy;
}

let root = PACKAGE;
try {
  if (PACKAGE.split(sep).includes('node_modules')) root = workingCopy();
} catch (error) {
  console.error(`Reminis could not make its working copy: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}

process.env.REMINIS_HOME = process.cwd();
process.argv.splice(2, 0, 'node', join(root, 'cli', 'main.ts'));
await import(pathToFileURL(join(root, 'cli', 'with-toolchain.mjs')).href);
