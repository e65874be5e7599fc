import { cloudflare } from '@cloudflare/vite-plugin';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';

/** `dev` is given only to the development server, so no secret is ever written into a build. */
export function reminisConfig(mode: string, dev?: { vars: Record<string, string>; stateFolder: string }): UserConfig {
  return {
    plugins: [
      react(),
      tailwindcss(),
      cloudflare({
        remoteBindings: false,
        inspectorPort: false,
        ...(dev && { config: { vars: dev.vars }, persistState: { path: dev.stateFolder } }),
      }),
    ],
    publicDir: 'web/public',
    // The content security policy allows no data: URLs.
    build: { assetsInlineLimit: 0 },
    // Where older iPads stop. web/lib/polyfills.ts has what the syntax alone does not cover.
    environments: { client: { build: { target: ['safari15.4', 'ios15.4', 'chrome100', 'firefox100'] } } },
    // Only a build made for this machine holds the development routes.
    define: { LOCAL_BUILD: mode !== 'production' },
  };
}

export default defineConfig(({ mode }) => reminisConfig(mode));
