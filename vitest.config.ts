import { cloudflareTest, readD1Migrations } from '@cloudflare/vitest-plugin';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // No test measures speed, so these only have to end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{schema,worker,web,cli}/**/*.test.ts', 'test/checks/*.test.ts'],
          exclude: ['**/*.worker.test.ts'],
        },
      },
      {
        extends: true,
        define: { LOCAL_BUILD: true },
        plugins: [
          cloudflareTest(async () => ({
            wrangler: { configPath: './wrangler.toml' },
            remoteBindings: false,
            miniflare: {
              bindings: {
                LOCAL: 'true',
                AI_PROVIDER: 'builtin',
                ADMIN_TOKEN: 'admin-token-for-tests',
                MIGRATIONS: await readD1Migrations('migrations'),
              },
            },
          })),
        ],
        test: {
          name: 'worker',
          include: ['worker/**/*.worker.test.ts'],
          setupFiles: ['test/worker/setup.ts'],
        },
      },
      {
        extends: true,
        test: { name: 'peers', include: ['test/peers/**/*.test.ts'], testTimeout: 600_000, fileParallelism: false },
      },
    ],
  },
});
