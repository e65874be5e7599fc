import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bookOf, chapterOf, storyOf } from '../../test/sample-book';
import { typographic, typographicBook } from './typography';

test.each([
  [`"It's late," she said.`, '“It’s late,” she said.'],
  [`"'Go home,' he told me."`, '“‘Go home,’ he told me.”'],
  [`He said, 'She shouted "stop".'`, 'He said, ‘She shouted “stop”.’'],
  [`rock 'n' roll in the '50s, 'til '62`, 'rock ’n’ roll in the ’50s, ’til ’62'],
  [`the Joneses' dog`, 'the Joneses’ dog'],
  [`"But I--" and then--"Quiet!"`, '“But I—” and then—“Quiet!”'],
  ['home - at last...', 'home – at last…'],
  ['from 1941-1945, call 555-1941-1945', 'from 1941–1945, call 555-1941-1945'],
  [`He was 6'2" tall`, 'He was 6′2″ tall'],
  ['https://example.com/a--b', 'https://example.com/a--b'],
  ['re\u00admem\u200bber\u2060—\u0000it\u0007', 'remember—it'],
  [' one\t two \r\n three ', 'one two\nthree'],
  ['cafe\u0301 \ud83d', 'café \ufffd'],
])('%j is printed as %j', (typed, printed) => {
  expect(typographic(typed, 'en-US')).toBe(printed);
});

test('quotation marks follow the language', () => {
  expect(typographic('"Ja"', 'de-AT')).toBe('„Ja“');
  expect(typographic('"Да"', 'ru')).toBe('«Да»');
});

test('no letter or digit changes', async () => {
  const typed = fc.string({ unit: fc.constantFrom(...`ab n19 '"-.—(\n`), maxLength: 60, size: 'max' });
  const letters = (text) => text.replace(/[^a-z0-9]/g, '');
  const property = fc.property(typed, (text) => letters(typographic(text, 'en')) === letters(text));
  await fc.assert(property, { seed: 1941, numRuns: 500 });
});

test('what would print as nothing is left out', () => {
  const chapters = [chapterOf(' ', [storyOf(['\u200b'])]), chapterOf('Home', [storyOf(['']), storyOf([' ', 'Yes.'])])];
  expect(typographicBook(bookOf({ dedication: ' ', chapters }))).toEqual(
    bookOf({ chapters: [chapterOf('Home', [storyOf(['Yes.'])])] }),
  );
});

test.each([
  ['- ¿Vienes? -dijo mi madre-. Ya es tarde.', '—¿Vienes? —dijo mi madre—. Ya es tarde.'],
  ['-Sí -contesté.\n--No.', '—Sí —contesté.\n—No.'],
  ['Dijo: "¡Ven!" y ¿"eso" qué era?', 'Dijo: «¡Ven!» y ¿«eso» qué era?'],
  ['un curso teórico-práctico a -5 grados', 'un curso teórico-práctico a -5 grados'],
  ['Fue -un curso teórico-práctico- en mayo', 'Fue —un curso teórico-práctico— en mayo'],
])('in Spanish, %j is printed as %j', (typed, printed) => {
  expect(typographic(typed, 'es-MX')).toBe(printed);
});
