import { globSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';

/** The names that a message takes. A brace after a case, as in `one {…}`, opens text and no name. */
function inputsOf(message) {
  const inputs = new Set();
  let depth = 0;
  for (const [, brace, name] of message.replace(/'[{}]'/g, '').matchAll(/([{}])\s*(\w*)/g)) {
    depth += brace === '{' ? 1 : -1;
    if (brace === '{' && depth % 2 === 1) inputs.add(name);
  }
  return [...inputs].sort().join(', ');
}

/** Paraglide falls back on English for a missing message, so only this notices. `files` maps "es/shop.json" to its messages. */
export function faultsIn(files, source) {
  const english = Object.entries(files).filter(([path]) => dirname(path) === 'en');
  const keys = english.flatMap(([, messages]) => Object.keys(messages));
  const used = new Set(source.match(/(?<=\bm\.)\w+/g));
  const faults = [
    ...keys.filter((key, place) => keys.indexOf(key) !== place).map((key) => `${key} is in two files`),
    ...keys.filter((key) => !used.has(key)).map((key) => `${key} is not used`),
  ];
  for (const locale of new Set(Object.keys(files).map(dirname))) {
    for (const [path, originals] of english) {
      const file = `${locale}/${basename(path)}`;
      const messages = files[file] ?? {};
      for (const key of new Set([...Object.keys(originals), ...Object.keys(messages)])) {
        if (!messages[key]?.trim()) faults.push(`${file} lacks ${key}`);
        else if (!(key in originals)) faults.push(`${file} has ${key}, which ${path} lacks`);
        else if (inputsOf(messages[key]) !== inputsOf(originals[key])) {
          faults.push(`${file}: ${key} must take {${inputsOf(originals[key])}}`);
        }
      }
    }
  }
  return faults;
}

export function checkMessages() {
  const read = (file) => readFileSync(file, 'utf8');
  const files = globSync('*/*.json', { cwd: 'messages' }).map((path) => [
    path.replaceAll('\\', '/'),
    JSON.parse(read(`messages/${path}`)),
  ]);
  const sources = globSync('{schema,worker,web}/**/*.{ts,tsx}').filter((file) => !file.includes('.test.'));
  const page = read('index.html').replaceAll('{', 'm.');
  return faultsIn(Object.fromEntries(files), [...sources.map(read), page].join('\n'));
}
