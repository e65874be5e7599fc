import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { silence } from '../../worker/recordings/mp3';
import { expectAccessible } from './accessible';
import { button, call, expect, fillStages, routeOnce, signUp, test } from './fixtures';

/** A PNG that is transparent, or else all grain, which is the hardest thing to compress. */
async function png(page, name, width, height, grain = false) {
  const url = await page.evaluate(
    ([width, height, grain]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pixels = new ImageData(width, height);
      if (grain) pixels.data.set(pixels.data.map((_, at) => (at % 4 === 3 ? 255 : (at * at * 7919) % 251)));
      canvas.getContext('2d').putImageData(pixels, 0, 0);
      return canvas.toDataURL();
    },
    [width, height, grain],
  );
  return { name, buffer: Buffer.from(url.split(',')[1], 'base64') };
}

/** From disk, because 25 MB is slow to pass to a browser any other way. */
async function pick(page, files) {
  const paths = files.map(({ name, buffer }) => {
    const path = test.info().outputPath(name);
    writeFileSync(path, buffer);
    return path;
  });
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Add Photos').click();
  await (await chooser).setFiles(paths);
}

async function openResponses(page) {
  await signUp(page);
  await fillStages(page, 1, ['childhood']);
  await page.goto('/responses');
}

test('she adds photos, captions one and removes another', async ({ page }) => {
  await openResponses(page);
  await pick(page, [await png(page, 'clear.png', 3000, 1500), await png(page, 'grain.png', 700, 700, true)]);
  await expect(page.getByText('2 photos saved with this story.')).toBeVisible();
  expect(await call(page, 'GET', '/photos')).toMatchObject([{ width: 2400, height: 1200 }, { width: 700 }]);
  const [clear, grain] = await page.getByRole('figure').all();
  await expect(grain).toContainText('too small to print');
  await expect(clear).not.toContainText('too small to print');
  const corner = await clear.getByRole('img').evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(image, 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data];
  });
  expect(corner).toEqual([255, 255, 255, 255]);

  await button(clear, 'Add a Caption').click();
  await page.getByLabel('Caption', { exact: true }).fill('Łucja at the <b>café</b>');
  await expectAccessible(page);
  await button(clear, 'Save Caption').click();
  await expect(button(clear, 'Change Caption')).toBeFocused();
  await button(grain, 'Remove Photo').click();
  await button(page, 'Remove It').click();
  await expect(button(page, 'Add Photos')).toBeFocused();
  await page.reload();
  await expect(page.getByRole('figure')).toContainText(['Łucja at the <b>café</b>']);
  await expect(page.getByRole('figure')).toHaveCount(1);
});

test('each file that cannot be added says why, and a lost upload can be sent again', async ({
  page,
  expectFailure,
}) => {
  expectFailure(/ERR_FAILED.*photos/);
  await openResponses(page);
  await routeOnce(page, '**/responses/*/photos', (route) => route.abort());
  const file = (name, buffer) => ({ name, buffer });
  await pick(page, [
    file('iphone.jpg', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic')),
    file('letter.jpg', Buffer.from('Dear Margaret')),
    file('scan.jpg', Buffer.alloc(25 * 2 ** 20 + 1)),
    await png(page, 'good.png', 900, 600),
  ]);
  await expect(page.getByRole('alert')).toContainText([
    /iphone.*HEIC.*Safari/,
    /letter.*JPEG or PNG/,
    /scan.*25 MB/,
    /good.*connection/,
  ]);
  await button(page, 'Try Again').click();
  await expect(page.getByRole('figure')).toHaveCount(1);
  await expect(page.getByText('We could not add good.png')).toBeHidden();
});

test('she turns listening codes on, and one that she stops no longer plays', async ({ page, expectFailure }) => {
  expectFailure(/404.*\/api\/listen\//);
  const { id: authorId } = await signUp(page);
  const [{ id: questionId }] = await call(page, 'GET', '/life-stages/childhood/questions');
  const take = `/takes/${randomUUID()}`;
  await call(page, 'PUT', take, { authorId, questionId, startedAt: Date.now() });
  await call(page, 'PUT', `${take}/sound/0`, Buffer.from(silence(0, 144 * 100)));
  await call(page, 'POST', '/responses', { questionId, originalTranscript: 'We kept hens.' });

  await page.goto('/preview');
  await page.getByRole('button', { name: /QR codes/ }).click();
  await button(page, 'Turn On Codes').click();
  await expect(page.getByText('The codes are on for 1 story.')).toBeVisible();
  const [{ url }] = (await call(page, 'GET', '/listening')).links;
  const listener = await page.context().newPage();
  await listener.goto(url);
  await expect(listener.getByRole('heading', { name: 'Hear Margaret Tell It' })).toBeVisible();
  await expectAccessible(listener);

  await button(page, 'Choose Story by Story').click();
  await button(page, 'Stop This Code').click();
  await button(page, 'Stop It for Good').click();
  await expect(button(page, 'Make a New Code')).toBeVisible();
  await listener.reload();
  await expect(listener.getByText('This recording is not available')).toBeVisible();
});

test('she turns and crops a photo and goes back to the original, and half a JPEG is refused', async ({ page }) => {
  await openResponses(page);
  const whole = await page.screenshot({ type: 'jpeg', clip: { x: 0, y: 0, width: 1000, height: 500 } });
  await pick(page, [
    { name: 'half.jpg', buffer: whole.subarray(0, whole.length / 2) },
    { name: 'whole.jpg', buffer: whole },
  ]);
  await expect(page.getByText('Part of it is missing')).toBeVisible();
  await button(page, 'Turn, Crop or Resize').click();
  await page.getByLabel('Trim the left').fill('20');
  await button(page, 'Turn Right').click();
  await page.getByLabel('A full page').check();
  await expectAccessible(page);
  await button(page, 'Save Photo').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await call(page, 'GET', '/photos')).toMatchObject([{ width: 500, height: 800, layout: 'page' }]);
  await button(page, 'Turn, Crop or Resize').click();
  await button(page, 'Back to the Original').click();
  await button(page, 'Save Photo').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await call(page, 'GET', '/photos')).toMatchObject([{ width: 1000, height: 500 }]);
});
