import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { cloudflare } from '@cloudflare/vite-plugin';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { localePages } from './cli/locale-pages.ts';

const FALLBACK_FONTS = 'node_modules/@fontsource/noto-*/files/*-{[0-9]*,hebrew,arabic}-400-normal.woff';

/** The typesetter's fonts for other scripts are too large for the worker, so they go among the site's files. */
function fallbackFonts(): Plugin {
  const files = globSync(FALLBACK_FONTS);
  return {
    name: 'fallback-fonts',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle() {
      for (const file of files)
        this.emitFile({ type: 'asset', fileName: `fonts/${basename(file)}`, source: readFileSync(file) });
    },
  };
}

/** `dev` is given only to the development server, so no secret is ever written into a build. */
export function reminisConfig(mode: string, dev?: { vars: Record<string, string>; stateFolder: string }): UserConfig {
  return {
    plugins: [
      react(),
      tailwindcss(),
      fallbackFonts(),
      cloudflare({
        remoteBindings: false,
        inspectorPort: false,
        ...(dev && {
          config: { vars: dev.vars, assets: { run_worker_first: ['/'] } },
          persistState: { path: dev.stateFolder },
        }),
      }),
      // Where older iPads stop. web/lib/polyfills.ts has what the syntax alone does not cover.
      localePages({ target: ['safari15.4', 'ios15.4', 'chrome100', 'firefox100'] }),
    ],
    publicDir: 'web/public',
    // The content security policy allows no data: URLs.
    build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
    // Only a build made for this machine holds the development routes.
    define: { LOCAL_BUILD: mode !== 'production', DEVELOPMENT: Boolean(dev) },
  };
}

export default defineConfig(({ mode }) => reminisConfig(mode));
