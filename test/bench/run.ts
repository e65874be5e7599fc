// `npm run bench [-- NAME...]`. A benchmark prints its figures and returns its targets, each with a `limit` or a `least`.
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';

const BENCHMARKS = new Map([
  ['latency', () => import('./site/latency.ts')],
  ['many-authors', () => import('./site/many-authors.ts')],
  ['killed-saving', () => import('./site/killed-saving.ts')],
  ['killed-writing', () => import('./site/killed-writing.ts')],
  ['lighthouse', () => import('./site/lighthouse.ts')],
  ['startup', () => import('./site/startup.ts')],
  ['first-question', () => import('./site/first-question.ts')],
  ['bring-writing', () => import('./bring/writing.ts')],
  ['bring-recording', () => import('./bring/recording.ts')],
  ['long-lives', () => import('./site/long-lives.ts')],
  ['storage', () => import('./site/storage.ts')],
  ['audiobook', () => import('./site/audiobook.ts')],
  ['typesetting-speed', () => import('./typesetting/speed.ts')],
  ['typesetting-memory', () => import('./typesetting/memory.ts')],
]);

function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : [...BENCHMARKS.keys()];
const unknown = names.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) refuse(`No benchmark is called "${unknown}". Choose: ${[...BENCHMARKS.keys()].join(', ')}.`);
if (process.platform !== 'linux') refuse('The benchmarks read CPU time and memory from /proc, so they need Linux.');

for (const name of names) {
  console.log(`\n${name}`);
  const folder = mkdtempSync(join(tmpdir(), 'reminis-bench-'));
  try {
    const { measure } = await BENCHMARKS.get(name)();
    for (const { name, value, limit, least } of await measure(folder)) {
      const met = least === undefined ? value <= limit : value >= least;
      console.log(
        `${met ? 'met   ' : 'MISSED'} ${name}: ${value.toFixed(2)} (${least === undefined ? `at most ${limit}` : `at least ${least}`})`,
      );
      if (!met) process.exitCode = 1;
    }
    console.log(`Load average over the last minute: ${loadavg()[0].toFixed(1)}`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
