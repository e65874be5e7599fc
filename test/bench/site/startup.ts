// What the deployed Worker loads before its first request, and how long wrangler says that takes.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { runTool } from '../../../cli/project.ts';

const ON_DEMAND = {
  PDF: /node_modules\/(pdf-lib|fontkit|harfbuzzjs)\//,
  Word: /node_modules\/docx\//,
  Stripe: /node_modules\/stripe\//,
  OpenAI: /node_modules\/openai\//,
};

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function chunksOf(worker) {
  const manifest = readJson(join(worker, '.vite/manifest.json'));
  const eager = new Set(Object.keys(manifest).filter((key) => manifest[key].isEntry));
  for (const key of eager) for (const imported of manifest[key].imports ?? []) eager.add(imported);
  return Object.entries(manifest).map(([key, { file }]) => {
    const path = join(worker, file);
    const sources = existsSync(`${path}.map`) ? readJson(`${path}.map`).sources : [];
    return { eager: eager.has(key), bytes: statSync(path).size, sources };
  });
}

export async function measure(folder) {
  const [build, bundle, profile] = ['build', 'worker.bundle', 'startup.cpuprofile'].map((name) => join(folder, name));
  const worker = join(build, 'reminis');
  await runTool('vite', ['build', '--sourcemap', '--manifest', '--outDir', build]);
  const config = ['--config', join(worker, 'wrangler.json')];
  await runTool('wrangler', ['deploy', '--dry-run', '--outfile', bundle, ...config]);
  console.log(await runTool('wrangler', ['check', 'startup', '--worker', bundle, '--outfile', profile, ...config]));

  const chunks = chunksOf(worker);
  const kilobytes = (some) => Math.round(some.reduce((sum, chunk) => sum + chunk.bytes, 0) / 1000);
  console.log(`${kilobytes(chunks.filter((chunk) => chunk.eager))} of ${kilobytes(chunks)} kB load at startup.`);
  return Object.entries(ON_DEMAND).map(([name, library]) => {
    const holding = chunks.filter((chunk) => chunk.sources.some((source) => library.test(source)));
    if (holding.length === 0) throw new Error(`No chunk holds the ${name} code, so the check cannot see it.`);
    return { name: `startup chunks with ${name} code`, value: holding.filter((chunk) => chunk.eager).length, limit: 0 };
  });
}
