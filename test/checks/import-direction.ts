import { globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Each may import only from those before it. */
const WORKER_LAYERS = `platform language typeset mail accounts billing questions answers people recordings photos
  interview writer translations voices book bring print family prepared phone support admin flows`.split(/\s+/);
const WEB_LAYERS = ['lib', 'ui', 'features', 'frame', 'pages'];

/** They take values and give values, so they import nothing of the worker's but each other. */
const PURE = /^worker\/(language|typeset)\//;
/** A language's own folder is reached through `rulesFor`. */
const ONE_LANGUAGE = /^worker\/language\/[^/]+\//;

/** Files at the top of worker/ or web/ stand above every layer. */
function rank(path, layers) {
  const [, folder, ...rest] = path.split('/');
  return rest.length === 0 ? layers.length : layers.indexOf(folder);
}

/** Why one file may not import another, or null if it may. Paths are from the project's root. */
export function objection(from, to, typesOnly) {
  const [fromSide] = from.split('/');
  const [toSide] = to.split('/');
  if (PURE.test(from) && (to.startsWith('schema/tables/') || (toSide === 'worker' && !PURE.test(to)))) {
    return 'language/ and typeset/ know no database and no request';
  }
  const [language] = to.match(ONE_LANGUAGE) ?? [];
  if (language && !from.startsWith(language) && from !== 'worker/language/rules.ts') return 'ask rulesFor(tag)';
  if (toSide === 'schema') {
    if (to.startsWith('schema/tables/') && fromSide !== 'worker' && !from.startsWith('schema/tables/')) {
      return 'the tables are the worker’s alone';
    }
    if (to.startsWith('schema/requests/') && fromSide === 'web' && !typesOnly) return 'zod must stay out of the app';
    return null;
  }
  if (fromSide === 'web' && to === 'worker/app' && typesOnly) return null;
  if (fromSide === 'cli' && to === 'vite.config.ts') return null;
  if (fromSide !== toSide) return `${fromSide}/ and ${toSide}/ share only schema/`;

  const layers = { worker: WORKER_LAYERS, web: WEB_LAYERS }[fromSide];
  if (!layers) return null;
  if (rank(from, layers) < 0) return `its folder is not one of: ${layers.join(', ')}`;
  return rank(to, layers) > rank(from, layers) ? `the order is ${layers.join(', ')}` : null;
}

const IMPORT = /\b(?:(?:import|export)\s+(type\s)?[^'";]*?\bfrom\s*|import\s*\(?\s*)['"](\.[^'"]*)['"]/g;

export function objectionsIn(from, source) {
  return [...source.matchAll(IMPORT)].flatMap(([, typesOnly, specifier]) => {
    const to = posix.join(posix.dirname(from), specifier);
    const reason = objection(from, to, Boolean(typesOnly));
    return reason ? `${from} imports ${to}: ${reason}` : [];
  });
}

export function checkImportDirection() {
  return globSync('{schema,worker,web,cli}/**/*.{ts,tsx}')
    .filter((file) => !file.endsWith('.test.ts'))
    .flatMap((file) => objectionsIn(file.replaceAll('\\', '/'), readFileSync(file, 'utf8')));
}
