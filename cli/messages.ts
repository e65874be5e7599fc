// Compiles messages/ into typed functions, which the code imports as `#messages`.
import { createHash } from 'node:crypto';
import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LOCALE_COOKIE } from '../schema/site.ts';
import { ROOT } from './project.ts';

export const MESSAGES: string = join(ROOT, 'messages');
export const COMPILED: string = join(ROOT, '.cache', 'messages');

/** A language is offered because it has a folder. English comes first: it is what anyone else gets. */
export function listLocales(): string[] {
  return [...new Set(['en', ...globSync('*/*.json', { cwd: MESSAGES }).map(dirname).sort()])];
}

function hashMessages(): string {
  const hash = createHash('sha256').update(readFileSync(import.meta.filename));
  for (const file of globSync('*/*.json', { cwd: MESSAGES }).sort()) {
    hash.update(file).update(readFileSync(join(MESSAGES, file)));
  }
  return hash.digest('hex');
}

/** Paraglide's settings are made from the folders, so that a new language or file needs no line anywhere. */
async function compileInto(folder: string): Promise<void> {
  const { compile } = await import('@inlang/paraglide-js');
  const project = join(folder, 'project.inlang');
  const fromProject = (path: string): string => relative(folder, path).replaceAll('\\', '/');
  const locales = listLocales();
  const settings = {
    baseLocale: 'en',
    locales,
    // By path, or it would be fetched from a CDN.
    modules: [fromProject(fileURLToPath(import.meta.resolve('@inlang/plugin-icu1')))],
    'plugin.inlang.icu-messageformat-1': {
      pathPattern: readdirSync(join(MESSAGES, 'en')).map((file) => `${fromProject(MESSAGES)}/{locale}/${file}`),
    },
  };
  await mkdir(project);
  await writeFile(join(project, 'settings.json'), JSON.stringify(settings));

  // Every language in a few modules: for the worker, the tests and the development server.
  await compile({
    project,
    outdir: join(folder, 'all'),
    outputStructure: 'locale-modules',
    strategy: ['cookie', 'preferredLanguage', 'baseLocale'],
    cookieName: LOCALE_COOKIE,
    emitTsDeclarations: true,
  });
  // One language in a module for each message, so that a page loads only the words that it shows.
  for (const locale of locales) {
    const experimentalStaticLocale = JSON.stringify(locale);
    await compile({ project, outdir: join(folder, locale), strategy: ['baseLocale'], experimentalStaticLocale });
  }
}

export async function compileMessages(): Promise<void> {
  const stamp = hashMessages();
  const isFresh = (): boolean => existsSync(join(COMPILED, stamp));
  if (isFresh()) return;
  await mkdir(dirname(COMPILED), { recursive: true });
  const draft = await mkdtemp(`${COMPILED}-`);
  try {
    await compileInto(draft);
    await writeFile(join(draft, stamp), '');
    // Another run may have finished meanwhile, and be reading its files.
    if (isFresh()) return;
    await rm(COMPILED, { recursive: true, force: true });
    await rename(draft, COMPILED);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

if (import.meta.main) await compileMessages();
