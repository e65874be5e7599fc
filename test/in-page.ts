import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { build } from 'vite';

/** Builds modules as the app is built, and has a page find each at `/modules/NAME.js`, under the site's own policy. */
export async function buildModules(input) {
  const outDir = mkdtempSync(join(tmpdir(), 'reminis-modules-'));
  await build({
    configFile: false,
    logLevel: 'error',
    base: '/modules/',
    publicDir: false,
    build: {
      outDir,
      assetsDir: '',
      target: 'safari15.4',
      rolldownOptions: { input, preserveEntrySignatures: 'strict', output: { entryFileNames: '[name].js' } },
    },
  });
  const answer = (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: readFileSync(join(outDir, basename(route.request().url()))),
    });
  return {
    serveTo: (page) => page.route('**/modules/*.js', answer),
    [Symbol.dispose]: () => rmSync(outDir, { recursive: true }),
  };
}
