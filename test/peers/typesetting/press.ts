import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { cloudflare } from '@cloudflare/vite-plugin';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { createBuilder } from 'vite';
import { unstable_readConfig } from 'wrangler';

const MODULE_TYPES = { '.mjs': 'ESModule', '.wasm': 'CompiledWasm', '.bin': 'Data' };
const here = import.meta.dirname;

/** Builds the typesetter as the product is built, and runs it in workerd. */
export async function startPress(folder, serverOptions = {}) {
  const { compatibility_date } = unstable_readConfig({ config: join(here, '../../../wrangler.toml') });
  const config = { name: 'press', main: join(here, 'index.ts'), compatibility_date };
  const builder = await createBuilder({
    root: folder,
    configFile: false,
    logLevel: 'error',
    plugins: [cloudflare({ config, remoteBindings: false, inspectorPort: false })],
  });
  await builder.buildApp();

  const modulesRoot = join(folder, 'dist', 'press');
  const { main } = JSON.parse(readFileSync(join(modulesRoot, 'wrangler.json')));
  const modules = [...new Set([main, ...readdirSync(modulesRoot, { recursive: true })])]
    .map((file) => ({ type: MODULE_TYPES[extname(file)], path: join(modulesRoot, file) }))
    .filter(({ type }) => type);
  const workers = [{ name: 'press', compatibilityDate: compatibility_date, modulesRoot, modules }];
  const server = new Miniflare(convertV4MiniflareOptions({ host: '127.0.0.1', cf: false, workers, ...serverOptions }));
  await server.ready;

  return {
    server,
    stop: () => server.dispose(),
    async make(format, book, options) {
      const body = JSON.stringify({ format, book, options });
      const response = await server.dispatchFetch('http://localhost/', { method: 'POST', body });
      if (!response.ok) throw new Error(await response.text());
      return Buffer.from(await response.arrayBuffer());
    },
  };
}

/** A public-domain autobiography as a book: its own chapters, and a story for each answer. */
export function lifeAsBook(name) {
  const { author, answers } = JSON.parse(readFileSync(join(here, `../../../../shared/data/lives/${name}.json`)));
  const chapters = [...Map.groupBy(answers, ({ chapter }) => chapter)].map(([heading, told]) => ({
    stageId: null,
    title: heading.replace(/^Chapter \w+[:.] /, ''),
    stories: told.map(({ text, position }) => ({
      id: String(position),
      paragraphs: text.split('\n\n').map((part) => ({ kind: 'text', text: part, sources: [], writer: 'author' })),
    })),
  }));
  const authorName = `${author.firstName} ${author.lastName}`;
  return { title: `The Life of ${authorName}`, authorName, dedication: 'For my mother', language: 'en-US', chapters };
}
