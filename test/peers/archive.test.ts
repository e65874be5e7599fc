import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { call, PASSWORD, signUp } from '../browser/fixtures';
import { startServer } from '../server';

test('the archive reads and plays from its folder once the service is gone, and only her own copy has what she left out', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'reminis-archive-'));
  const server = await startServer();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  onTestFinished(() => Promise.all([server.stop(), browser.close()]).then(() => rmSync(folder, { recursive: true })));
  const page = await browser.newPage({ baseURL: server.address });
  const author = await signUp(page);

  const questionId = 'childhood.hometown';
  await call(page, 'POST', '/responses', { questionId, originalTranscript: 'We lived at <b>the sea</b>.' });
  await call(page, 'POST', '/responses', {
    questionId: 'childhood.chores',
    originalTranscript: 'I never fed the hens.',
  });
  await call(page, 'PUT', '/takes/one', { questionId, startedAt: 1, authorId: author.id });
  const tone = '-v error -f lavfi -i sine=d=3 -ar 24000 -b:a 48k -write_xing 0 -id3v2_version 0 -f mp3 -';
  await call(page, 'PUT', '/takes/one/sound/0', execFileSync('ffmpeg', tone.split(' ')));
  await call(page, 'POST', `/book/stories/${(await call(page, 'GET', '/book')).chapters[0].stories[1].id}/leave-out`);

  const zips = {
    family: await page.request.get('/api/book/archive'),
    own: await page.request.post('/api/user/export', { data: { password: PASSWORD } }),
  };
  for (const [name, reply] of Object.entries(zips)) {
    writeFileSync(join(folder, `${name}.zip`), await reply.body());
    execFileSync('unzip', ['-q', `${name}.zip`, '-d', name], { cwd: folder });
    expect(readdirSync(join(folder, name))).toEqual(
      expect.arrayContaining(['My_Autobiography.pdf', 'My_Autobiography.docx', 'My_Autobiography.epub', 'data']),
    );
    execFileSync('qpdf', ['--check', join(folder, name, 'My_Autobiography.pdf')]);
  }
  await server.stop();

  for (const name of Object.keys(zips)) {
    await page.goto(pathToFileURL(join(folder, name, 'index.html')).href);
    const text = await page.textContent('main');
    expect(text).toContain('We lived at <b>the sea</b>.');
    expect(text.includes('never fed the hens')).toBe(name === 'own');
    const seconds = await page.locator('audio').evaluate((audio) => {
      audio.preload = 'metadata';
      audio.load();
      return new Promise((resolve) => audio.addEventListener('loadedmetadata', () => resolve(audio.duration)));
    });
    expect(seconds).toBeCloseTo(3, 0);
  }
});
