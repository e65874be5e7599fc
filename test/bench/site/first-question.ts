// The JavaScript that has reached an empty browser by the time her first question is on the page.
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { noteArrivalsAtQuestion } from '../../browser/arrivals.ts';
import { ensureChromium } from '../../programs.ts';
import { Site } from '../../site.ts';
import { register } from './authors.ts';

const IMPORT_CHUNK =
  /\/(?:bring|review|docx|odt|pdf|pdfjs|old-word|text-file|archive|decode|listen|tiff|heic-to)-.{8}\.js$/;

async function measureIn(site, language) {
  const author = await register(site);
  await author.call('PATCH', '/user/settings', { language });
  const [name, value] = author.cookie.split('=');
  await using browser = await chromium.launch({ executablePath: ensureChromium() });
  const page = await browser.newPage({ locale: language });
  await page.context().addCookies([{ name, value, url: site.address }]);
  await page.addInitScript(noteArrivalsAtQuestion);

  const requests = [];
  page.on('request', (request) => request.resourceType() === 'script' && requests.push(request));
  await page.goto(site.address);
  await page.getByRole('heading', { level: 4 }).waitFor();
  await page.waitForLoadState('networkidle');
  const arrived = await page.evaluate(() => window.arrived);
  const scripts = await Promise.all(
    requests.map(async (request) => ({
      path: new URL(request.url()).pathname,
      kB: gzipSync(await (await request.response()).body()).length / 1000,
      before: arrived.includes(request.url()),
    })),
  );
  console.table(scripts);
  const needed = scripts.filter((script) => script.before).reduce((sum, script) => sum + script.kB, 0);
  if (needed === 0) throw new Error('No script was seen, so nothing was measured.');
  const forImports = scripts.filter(({ path }) => IMPORT_CHUNK.test(path));
  return [
    { name: `gzipped kB before the question, ${language}`, value: needed, limit: 125 },
    { name: `scripts for imports that Home fetches, ${language}`, value: forImports.length, limit: 0 },
  ];
}

export async function measure(folder) {
  await using site = await new Site(folder).start();
  return [...(await measureIn(site, 'en-US')), ...(await measureIn(site, 'es-MX'))];
}
