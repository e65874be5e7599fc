// From choosing a long Word file to "Add to My Book", against mammoth alone. Each time includes fetching its library.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { asDocx, garlandChapters } from '../../garland.ts';
import { buildModules } from '../../in-page.ts';
import { ensureChromium } from '../../programs.ts';
import { Site } from '../../site.ts';
import { median, round } from '../meters.ts';
import { openBring } from './page.ts';

const ROUNDS = 5;

function timeUntilReview() {
  window.took = new Promise((resolve, reject) => {
    let start;
    addEventListener('change', () => (start = performance.now()), { capture: true });
    new MutationObserver(() => {
      const has = (selector, text) =>
        [...document.querySelectorAll(selector)].some((one) => one.textContent.includes(text));
      if (has('button', 'Add to My Book')) resolve(performance.now() - start);
      if (has('[role=alert]', 'could not')) reject(new Error(document.body.textContent));
    }).observe(document.body, { childList: true, subtree: true });
  });
}

function timeMammoth() {
  window.took = new Promise((resolve) => {
    const parse = async (event) => {
      // The page must not read it too.
      event.stopPropagation();
      const start = performance.now();
      const { convertToHtml } = await import('/modules/mammoth.js');
      await convertToHtml({ arrayBuffer: await event.target.files[0].arrayBuffer() });
      return performance.now() - start;
    };
    addEventListener('change', (event) => resolve(parse(event)), { capture: true });
  });
}

export async function measure(folder) {
  const [once, tenfold] = [join(folder, 'garland.docx'), join(folder, 'ten-garlands.docx')];
  writeFileSync(once, await asDocx(garlandChapters()));
  writeFileSync(tenfold, await asDocx(Array(10).fill(garlandChapters()).flat()));
  using modules = await buildModules({ mammoth: join(import.meta.dirname, 'mammoth.ts') });
  await using site = await new Site(join(folder, 'state')).start();
  await using browser = await chromium.launch({ executablePath: ensureChromium() });

  const runs = { mammoth: [timeMammoth, once], review: [timeUntilReview, once], tenfold: [timeUntilReview, tenfold] };
  const times = { mammoth: [], review: [], tenfold: [] };
  // In turns, so that a busy moment falls on all three alike.
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const [name, [watch, file]] of Object.entries(runs)) {
      const page = await openBring(browser, site, modules.serveTo);
      await page.evaluate(watch);
      await page.locator('input[type=file]').setInputFiles(file);
      times[name].push(round((await page.evaluate(() => window.took)) / 1000));
      await page.context().close();
    }
  }
  console.table(times);
  return [
    { name: 'ready to review, in times bare mammoth', value: median(times.review) / median(times.mammoth), limit: 3 },
    { name: 'ten times the words, in times as long', value: median(times.tenfold) / median(times.review), limit: 12 },
  ];
}
