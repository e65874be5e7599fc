// How far the page's process grows while an hour of stereo MP3 is read, parted, encoded and sent.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { ensureChromium } from '../../programs.ts';
import { Site } from '../../site.ts';
import { cpuOf, peakGrowth, round } from '../meters.ts';
import { openBring } from './page.ts';

const TAPE = join(import.meta.dirname, '../../../../shared/data/audio/fountain-hughes-1949.mp3');
const PATIENCE = { timeout: 30 * 60_000 };

export async function measure(folder) {
  const [once, hour] = [join(folder, 'once.mp3'), join(folder, 'hour.mp3')];
  const ffmpeg = (...words) => execFileSync('ffmpeg', ['-v', 'error', ...words]);
  ffmpeg('-i', TAPE, '-af', 'apad=pad_dur=8', '-ar', '44100', '-ac', '2', '-b:a', '128k', once);
  ffmpeg('-stream_loop', '-1', '-i', once, '-t', '3600', '-c', 'copy', hour);
  await using site = await new Site(join(folder, 'state')).start();
  await using browser = await chromium.launch({ executablePath: ensureChromium() });
  const page = await openBring(browser, site);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  // Chromium has other renderers. The page's is the one that works when the page does.
  const renderers = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => ({ id, before: cpuOf(id)() }));
  await page.evaluate(() => {
    for (const end = performance.now() + 2000; performance.now() < end; );
  });
  const worked = ({ id, before }) => cpuOf(id)() - before;
  const [{ id }] = renderers.toSorted((a, b) => worked(b) - worked(a));
  console.log(`Measuring process ${id}`);

  const [start, cpuBefore] = [performance.now(), cpuOf(id)()];
  const note = (step) => console.log(`${step} after ${round((performance.now() - start) / 1000)} s`);
  const growth = await peakGrowth(id, async () => {
    await page.locator('input[type=file]').setInputFiles(hour);
    await page.getByRole('button', { name: 'Add to My Book' }).click(PATIENCE);
    note('Ready to review');
    await page.getByText('1 file added').waitFor(PATIENCE);
    note('Added');
  });
  const cpu = cpuOf(id)() - cpuBefore;
  console.log(`The page worked for ${round(cpu)} s`);
  if (cpu < 1) throw new Error('The process that was measured did no work, so it was not the page’s.');
  return [{ name: 'MB that an hour of MP3 adds to the page', value: growth, limit: 150 }];
}
