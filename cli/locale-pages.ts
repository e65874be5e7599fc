// The app is built once for each language, with that language's words in its code and no others.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildEnvironmentOptions, EnvironmentOptions, Plugin } from 'vite';
import { COMPILED, compileMessages, listLocales, MESSAGES } from './messages.ts';

type Message = (inputs: object, options: { locale: string }) => string;

/** Vite's own `client` environment is the English one. */
const environmentOf = (locale: string): string => (locale === 'en' ? 'client' : `client_${locale}`);

/** Fills in index.html, where messages' keys stand in braces. */
async function fillPage(page: string, locale: string): Promise<string> {
  const messages: Record<string, Message> = await import(pathToFileURL(join(COMPILED, 'all', 'messages.js')).href);
  const escaped = (text: string): string => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return page
    .replace('lang="en"', `lang="${locale}"`)
    .replace(/\{(\w+)\}/g, (key, name: string) => escaped(messages[name]?.({}, { locale }) ?? key));
}

export function localePages(build: BuildEnvironmentOptions): Plugin {
  const locales = listLocales();
  const localeOf = (environment: string): string | undefined =>
    locales.find((locale) => environmentOf(locale) === environment);

  return {
    name: 'locale-pages',
    config: () => ({
      environments: Object.fromEntries(
        locales.map((locale): [string, EnvironmentOptions] => [environmentOf(locale), { consumer: 'client', build }]),
      ),
    }),
    resolveId: {
      order: 'pre',
      filter: { id: /^#messages/ },
      handler(id) {
        const locale = this.environment.mode === 'build' && localeOf(this.environment.name);
        return locale ? join(COMPILED, locale, id === '#messages' ? 'messages.js' : 'runtime.js') : null;
      },
    },
    // Paraglide checks its fixed language as the page loads, which hides it from the bundler that drops the others.
    transform: {
      filter: { id: /\/messages\/\w+\/runtime\.js$/ },
      handler: (code) => code.replace(/(experimentalStaticLocale = )assertIsLocale\((.+)\)/, '$1$2'),
    },
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const [page, locale] = [bundle['index.html'], localeOf(this.environment.name)];
        if (page?.type !== 'asset' || !locale) return;
        const source = await fillPage(String(page.source), locale);
        delete bundle['index.html'];
        this.emitFile({ type: 'asset', fileName: `pages/${locale}.html`, source });
      },
    },
    buildApp: {
      order: 'post',
      async handler(builder) {
        const { client, ...others } = builder.environments;
        for (const [name, environment] of Object.entries(others)) {
          if (!client || !localeOf(name)) continue;
          // Beside the English one, so that the files without words are shared.
          Object.assign(environment.config.build, { outDir: client.config.build.outDir, emptyOutDir: false });
          await builder.build(environment);
        }
      },
    },
    transformIndexHtml: (page, { server }) => (server ? fillPage(page, 'en') : page),
    async watchChange(file) {
      if (file.startsWith(MESSAGES)) await compileMessages();
    },
  };
}
