// Lighthouse's mobile scores for the landing and home screens.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../../cli/project.ts';
import { ensureChromium } from '../../programs.ts';
import { median, round } from '../meters.ts';
import { register } from './authors.ts';
import { Site } from './site.ts';

const VERSION = '13.8.0';
const ROUNDS = 5;
const run = promisify(execFile);

/** Kept out of package.json, where every `npm start` would have to fetch it. */
async function ensureLighthouse() {
  const prefix = join(ROOT, '.toolchain', `lighthouse-${VERSION}`);
  const program = join(prefix, 'node_modules', '.bin', 'lighthouse');
  if (!existsSync(program)) await run('npm', ['install', '--prefix', prefix, '--no-audit', `lighthouse@${VERSION}`]);
  return program;
}

async function audit(program, address, { headers, shows }) {
  const chromeFlags = ['--headless', '--disable-background-networking', '--disable-component-update'];
  if (process.getuid() === 0) chromeFlags.push('--no-sandbox');
  const words = [
    address,
    '--only-categories=performance,accessibility',
    '--output=json',
    '--no-enable-error-reporting',
    `--chrome-flags=${chromeFlags.join(' ')}`,
    `--extra-headers=${JSON.stringify(headers)}`,
  ];
  const env = { ...process.env, CHROME_PATH: ensureChromium() };
  const { categories, audits } = JSON.parse((await run(program, words, { env, maxBuffer: 1e8 })).stdout);
  if (!audits['network-requests'].details.items.some(({ url }) => url.includes(shows))) {
    throw new Error(`The page did not fetch ${shows}, so the wrong screen was measured.`);
  }
  return {
    performance: Math.round(categories.performance.score * 100),
    accessibility: Math.round(categories.accessibility.score * 100),
    'first paint, ms': audits['first-contentful-paint'].numericValue,
    'largest paint, ms': audits['largest-contentful-paint'].numericValue,
    'blocked, ms': audits['total-blocking-time'].numericValue,
    'layout shift': audits['cumulative-layout-shift'].numericValue,
  };
}

export async function measure(folder) {
  const program = await ensureLighthouse();
  await using site = await new Site(folder).start();
  const screens = {
    landing: { headers: {}, shows: '/assets/landing-' },
    home: { headers: { cookie: (await register(site)).cookie }, shows: '/next-question' },
  };

  const targets = [];
  for (const [name, screen] of Object.entries(screens)) {
    const audits = [];
    while (audits.length < ROUNDS) audits.push(await audit(program, site.address, screen));
    console.log(name);
    console.table(
      audits.map((one) => Object.fromEntries(Object.entries(one).map(([key, value]) => [key, round(value)]))),
    );
    targets.push(
      { name: `${name} performance`, value: median(audits.map((one) => one.performance)), least: 95 },
      { name: `${name} accessibility`, value: Math.min(...audits.map((one) => one.accessibility)), least: 100 },
    );
  }
  return targets;
}
