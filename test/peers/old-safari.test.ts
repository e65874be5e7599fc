// No Safari runs here, so the built app is held against MDN's compatibility data instead.
import { globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import compat from '@mdn/browser-compat-data' with { type: 'json' };
import { transform } from 'lightningcss';
import { createBuilder, parseSync, Visitor } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { reminisConfig } from '../../vite.config';

const folder = mkdtempSync(join(tmpdir(), 'reminis-safari-'));
const built = (ending) =>
  globSync(join(folder, `client/assets/*.${ending}`))
    .filter((file) => !file.includes('polyfills'))
    .map((file) => ({ chunk: basename(file).replace(/-.{8}\.\w+$/, ''), code: readFileSync(file, 'utf8') }));

beforeAll(async () => {
  const config = reminisConfig('production');
  const builder = await createBuilder({
    ...config,
    configFile: false,
    logLevel: 'error',
    build: { ...config.build, outDir: folder },
  });
  await builder.build(builder.environments.client);
});
afterAll(() => rmSync(folder, { recursive: true }));

function isMissing(feature) {
  if (!feature?.__compat) return false;
  const versions = [feature.__compat.support.safari_ios].flat().filter((one) => !one.prefix && !one.alternative_name);
  return !versions.some(({ version_added: added }) => added && Number.parseFloat(added.replace('≤', '')) <= 15.4);
}

/** Those that web/lib/polyfills.ts supplies. */
const SUPPLIED = readFileSync('web/lib/polyfills.ts', 'utf8').toLowerCase().replace(/[-/.]/g, '');
/** The classes whose methods are looked for. The rest share their names with too many of our own. */
const COMMON = /Element$|^(Document|Window|Navigator|Node|Blob|File|Re(quest|sponse)|Headers|URL\w*|IDB\w+|Audio\w+)$/;
const TOLERATED = {
  startViewTransition: 'React calls it only for a component that we do not use',
  use: 'React’s own',
  watch: 'Our own, on a signal',
  '@page': 'A printed page gets the browser’s margins',
};

/** Allowed only in the chunk that holds a library. */
const IN_LIBRARIES = [
  // mediabunny decodes only where `canDecode` says that it can. Elsewhere the sound is decoded whole.
  ['decode', 'EncodedVideoChunk EncodedAudioChunk AudioData AudioDecoder copyTo dispose allocationSize configure'],
  ['decode', 'VideoDecoder.isConfigSupported AudioDecoder.isConfigSupported'],
  // These are supplied, asked for first, a library's own, or never reached. reading.test.ts reads files without them.
  ['docx', 'Error.captureStackTrace try isError toArray'],
  ['pdf', 'Error.captureStackTrace Iterator.from fromBase64 toBase64 toHex CompressionStream'],
  ['pdfjs', 'URL.parse Promise.withResolvers Promise.try getOrInsert getOrInsertComputed transferToFixedLength'],
  ['pdfjs', 'toArray toSpliced take grow dump isValid bytes copyTo configure Float16Array VideoFrame OffscreenCanvas'],
  ['pdfjs', 'ImageDecoder ImageDecoder.isTypeSupported CompressionStream DecompressionStream'],
];

test('the scripts use nothing that Safari 15.4 lacks', () => {
  const owners = { ...compat.api, ...compat.javascript.builtins, ...compat.javascript.builtins.Intl };
  // A method's owner cannot be told from the code, so it counts if no class of Safari 15.4 has one of that name.
  const methods = Map.groupBy(Object.values(owners).flatMap(Object.entries), ([name]) => name);
  const common = Object.entries(owners).filter(([name]) => name in compat.javascript.builtins || COMMON.test(name));
  const mayBeBuiltIn = new Set(common.flatMap(([, members]) => Object.keys(members)));
  const isNew = (name) => mayBeBuiltIn.has(name) && methods.get(name).every(([, feature]) => isMissing(feature));
  const found = new Set();
  const visitor = new Visitor({
    Literal({ regex }) {
      if (regex && (/\(\?<[=!]/.test(regex.pattern) || regex.flags.includes('v'))) found.add(`/${regex.pattern}/`);
    },
    TemplateElement: ({ value }) => /\(\?<[=!]/.test(value.raw) && found.add(value.raw),
    StaticBlock: () => found.add('static block'),
    NewExpression: ({ callee }) => isMissing(owners[callee.name]) && found.add(callee.name),
    CallExpression({ callee: { object, property, computed } }) {
      if (!property || computed) return;
      const owner = /^[A-Z]/.test(object.name) && owners[object.name];
      if (owner && isMissing(owner[`${property.name}_static`] ?? owner[property.name]))
        found.add(`${object.name}.${property.name}`);
      else if (!owner && isNew(property.name)) found.add(property.name);
    },
  });
  const scripts = built('js');
  const lacking = scripts.flatMap(({ chunk, code }) => {
    found.clear();
    visitor.visit(parseSync('built.js', code).program);
    return [...found]
      .filter((name) => !SUPPLIED.includes(name.toLowerCase().replace('.', '')) && !TOLERATED[name])
      .filter((name) => !IN_LIBRARIES.some(([where, names]) => where === chunk && names.split(' ').includes(name)))
      .map((name) => `${chunk}: ${name}`);
  });
  expect(scripts.length).toBeGreaterThan(20);
  expect(lacking).toEqual([]);
});

test('the styles use nothing that Safari 15.4 lacks, but for what it can do without', () => {
  const [{ code }] = built('css');
  const found = new Set();
  const visitor = {
    Declaration({ property, value }) {
      const name = property === 'unparsed' ? value.propertyId.property : property === 'custom' ? value.name : property;
      if (isMissing(compat.css.properties[name]) && !code.includes(`-webkit-${name}`)) found.add(name);
    },
    Selector(parts) {
      for (const { kind } of parts) if (isMissing(compat.css.selectors[kind])) found.add(`:${kind}`);
    },
    Rule({ type }) {
      if (isMissing(compat.css['at-rules'][type])) found.add(`@${type}`);
    },
  };
  transform({ filename: 'built.css', code: Buffer.from(code), visitor });
  expect([...found].filter((name) => !TOLERATED[name])).toEqual([]);
  expect(code).not.toMatch(/@media[^{]*[<>]|[{;]&/);
});
