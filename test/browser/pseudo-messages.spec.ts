// A third language is added to a copy of the project. Its messages are the English ones, made
// longer and set in other letters, so any English left on a screen is a fixed string.
import { execFileSync } from 'node:child_process';
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { SPANISH as BOOK_WORDS } from '../../schema/book-words/spanish';
import { SPANISH as QUESTIONS } from '../../worker/questions/bank/spanish/translation';
import { englishIn, wordsIn } from '../english-words';
import { mapWords } from '../icu';
import { startServer } from '../server';
import { layoutFaults } from './accessible';
import { settled, TYPED, visitScreens, wordsOnPage } from './every-screen';

/** Its dates, countries and lists are in Greek letters too. */
const LOCALE = 'el';
const LETTERS = 'ąƀçđęƒğħįĵķłɱŋőþǫřšţųṽŵẋýž';

const pseudo = (words) =>
  words
    .replace(/[aeiou]/g, '$&$&')
    .replace(/[a-z]/g, (letter) => LETTERS[letter.charCodeAt(0) - 97])
    .replace(/[A-Z]/g, (letter) => LETTERS[letter.charCodeAt(0) - 65].toUpperCase());

const valuesIn = (value) => (typeof value === 'object' ? Object.values(value ?? {}).flatMap(valuesIn) : [value]);
/** She tells her story in Spanish, and some of its words are English too. */
const HER_WORDS = new Set(
  wordsIn(
    valuesIn([TYPED, QUESTIONS.bank, QUESTIONS.ownStory, BOOK_WORDS])
      .filter((one) => typeof one === 'string')
      .join(' '),
  ),
);

let copy;
let server;

test.describe.configure({ mode: 'default', timeout: 600_000 });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  copy = mkdtempSync(join(tmpdir(), 'reminis-pseudo-'));
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const file of ['package.json', ...files.filter((one) => !one.startsWith('!'))]) {
    cpSync(file, join(copy, file), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  mkdirSync(join(copy, 'messages', LOCALE));
  for (const file of globSync('messages/en/*.json')) {
    const messages = Object.entries(JSON.parse(readFileSync(file, 'utf8')));
    const lengthened = Object.fromEntries(messages.map(([key, message]) => [key, mapWords(message, pseudo)]));
    writeFileSync(join(copy, 'messages', LOCALE, basename(file)), JSON.stringify(lengthened));
  }
  // Ages and relations are worded as a book words them.
  const books = join(copy, 'schema/book-words/words.ts');
  writeFileSync(books, readFileSync(books, 'utf8').replace("['es', SPANISH],", `$& ['${LOCALE}', SPANISH],`));
  execFileSync(process.execPath, ['cli/messages.ts'], { cwd: copy });
  server = await startServer({}, undefined, copy);
});

test.afterAll(async () => {
  await server?.stop();
  rmSync(copy, { recursive: true, force: true });
});

/** Runs in the page. */
function clippedControls() {
  return [...document.querySelectorAll('button, a, label, summary, legend, [role=tab]')]
    .flatMap((control) => [control, ...control.querySelectorAll('span')])
    .filter(({ clientWidth, scrollWidth }) => clientWidth > 1 && scrollWidth > clientWidth + 1)
    .filter((control) => control.textContent.trim())
    .map((control) => `clipped: ${control.textContent}`);
}

async function faultsOn(page) {
  const fixed = (await page.evaluate(wordsOnPage)).filter((piece) => englishIn(piece, HER_WORDS).length > 0);
  const layout = [...(await page.evaluate(layoutFaults)), ...(await page.evaluate(clippedControls))];
  return [...fixed.map((piece) => `fixed: ${piece}`), ...layout];
}

test('a fixed string and a clipped control are seen', async ({ page }) => {
  const cut = pseudo('Save my story');
  await page.setContent(
    `<p>Try again</p><button style="width:50px;height:50px;font-size:16px;white-space:nowrap;overflow:hidden">${cut}</button>`,
  );
  expect(await faultsOn(page)).toEqual(['fixed: Try again', `clipped: ${cut}`]);
});

for (const who of ['visitor', 'author', 'relative']) {
  test(`no screen of the ${who}’s has a fixed string or a clipped control, whichever button is pressed`, async ({
    browser,
  }) => {
    const faults = new Map();
    await visitScreens(browser, server.address, LOCALE, who, async (page, path) => {
      const address = page.url();
      await expect(page.locator('html')).toHaveAttribute('lang', LOCALE);
      const pressed = new Set();
      for (;;) {
        for (const fault of await faultsOn(page)) faults.set(fault, faults.get(fault) ?? path);
        // A dialog is read and closed, so nothing that asks first is done.
        if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
        if (page.url() !== address) await page.goto(address).then(() => settled(page));
        const label = await page.evaluate(
          (done) => {
            const next = [...document.querySelectorAll('main :is(button:enabled, summary)')].find(
              (one) => one.checkVisibility() && !one.closest('dialog') && !done.includes(one.textContent),
            );
            next?.click();
            return next?.textContent;
          },
          [...pressed],
        );
        if (label === undefined) break;
        pressed.add(label);
        await page.waitForTimeout(300);
      }
    });
    expect([...faults].map(([fault, path]) => `${path} ${fault}`)).toEqual([]);
  });
}
