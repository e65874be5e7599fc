// Lighthouse's mobile scores for the landing and home screens.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { freePort } from '../../../cli/local-state.ts';
import { ROOT } from '../../../cli/project.ts';
import { ensureChromium } from '../../programs.ts';
import { Site } from '../../site.ts';
import { median, round } from '../meters.ts';
import { register } from './authors.ts';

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

/** Started once, and left to settle: on two cores, a browser that is still starting is counted against the page. */
async function startBrowser(profile) {
  const port = await freePort();
  const flags = ['--headless', '--no-first-run', '--disable-background-networking', '--disable-component-update'];
  if (process.getuid() === 0) flags.push('--no-sandbox');
  const words = [...flags, `--user-data-dir=${profile}`, `--remote-debugging-port=${port}`];
  const child = spawn(ensureChromium(), words, { stdio: 'ignore', detached: true });
  await sleep(10_000);
  return { port, [Symbol.asyncDispose]: () => process.kill(-child.pid, 'SIGKILL') && once(child, 'exit') };
}

/** Chromium's trace sometimes starts after the page does, and Lighthouse then asks to be run again. */
async function report(program, words, triesLeft = 5) {
  try {
    return JSON.parse((await run(program, words, { timeout: 60_000, maxBuffer: 1e8 })).stdout);
  } catch ({ stdout, stderr }) {
    if (triesLeft > 0 && stdout?.includes('NO_NAVSTART')) return report(program, words, triesLeft - 1);
    throw new Error(`Lighthouse failed: ${stderr}`);
  }
}

async function audit(program, port, address, { headers, shows }) {
  const words = [
    address,
    '--only-categories=performance,accessibility',
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
    `--port=${port}`,
    `--extra-headers=${JSON.stringify(headers)}`,
  ];
  const { categories, audits } = await report(program, words);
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
  await using browser = await startBrowser(join(folder, 'chromium'));
  const screens = {
    landing: { headers: {}, shows: '/api/site' },
    home: { headers: { cookie: (await register(site)).cookie }, shows: '/next-question' },
  };

  const targets = [];
  for (const [name, screen] of Object.entries(screens)) {
    const audits = [];
    while (audits.length < ROUNDS) audits.push(await audit(program, browser.port, site.address, screen));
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
