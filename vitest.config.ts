import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { cloudflareTest, readD1Migrations } from '@cloudflare/vitest-plugin';
import { minifySync, type Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

/** Public recordings and memoirs lie beside the checkout, and the checks that read them are skipped without. */
const withoutData = existsSync('../shared')
  ? []
  : globSync('test/peers/*.test.ts').filter((file) =>
      /\.\.\/shared|\.\.\/(lives|eval\/check)'/.test(readFileSync(file, 'utf8')),
    );
if (process.argv.includes('peers'))
  for (const file of withoutData) console.log(`Skipped, for want of ../shared: ${file}`);

/** These tests run without a build, so the fonts that it would copy among the site's files come from their packages. */
function siteFonts({ url }: { url: string }): Response {
  const [file] = globSync(`node_modules/@fontsource/noto-*/files/${basename(url)}`);
  return file ? new Response(readFileSync(file)) : new Response(null, { status: 404 });
}

/**
 * A test file's modules cross into workerd in one message, of at most 32 MiB. Packages and compiled messages would fill it
 * with source maps and comments.
 */
const leanModules: Plugin = {
  name: 'lean-modules',
  transform: {
    filter: { id: /\/(?:node_modules|\.cache\/messages)\/.*\.m?js(?:\?|$)/ },
    handler: (code, id) => ({
      code: id.includes('/.cache/messages/') ? minifySync(id, code, { compress: false, mangle: false }).code : code,
      map: { mappings: '' },
    }),
  },
};

export default defineConfig({
  test: {
    // No test measures speed, so these only have to end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    silent: 'passed-only',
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
        define: { LOCAL_BUILD: true, DEVELOPMENT: false },
        plugins: [
          leanModules,
          cloudflareTest(async () => ({
            wrangler: { configPath: './wrangler.toml' },
            remoteBindings: false,
            miniflare: {
              serviceBindings: { ASSETS: siteFonts },
              bindings: {
                LOCAL: 'true',
                SITE_URL: 'https://reminis.test',
                MAIL_FROM: 'hello@reminis.test',
                SUPPORT_EMAIL: 'support@reminis.test',
                STRIPE_WEBHOOK_SECRET: 'whsec_for_tests',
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
          // For a long run of the model-based test.
          provide: {
            sequences: Number(process.env.SEQUENCES ?? 40),
            steps: Number(process.env.STEPS ?? 16),
            seed: Number(process.env.SEED ?? 1),
          },
          // Bundled once, instead of crossing into workerd a file at a time for every test file.
          deps: {
            optimizer: {
              ssr: {
                enabled: true,
                include: [
                  'drizzle-orm',
                  'drizzle-orm/d1',
                  'drizzle-orm/sqlite-core',
                  'zod',
                  'stripe',
                  'openai',
                  'pdf-lib',
                  'jszip',
                  'diff',
                  'fast-check',
                ],
              },
            },
          },
          setupFiles: ['test/worker/setup.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'eval',
          include: [
            'test/eval/run.ts',
            'test/eval/spanish.ts',
            'test/eval/speech/run.ts',
            'test/eval/speech/telephone.ts',
          ],
          fileParallelism: false,
          testTimeout: 0,
          disableConsoleIntercept: true,
        },
      },
      {
        extends: true,
        test: {
          name: 'peers',
          include: ['test/peers/**/*.test.ts'],
          exclude: withoutData,
          testTimeout: 600_000,
          hookTimeout: 600_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
