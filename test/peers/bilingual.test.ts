import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { joined } from '../../worker/typeset/chunks';
import { bookWord } from '../../worker/typeset/word/book-word';
import { bookOf, chapterOf, storyOf } from '../sample-book';
import { usePress } from './typesetting/press';

const press = usePress();
const { folder } = press;
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });

const TOLD = 'Mi tía Inés criaba gallinas, y yo llevaba los huevos a la tienda.';
const TRANSLATED = 'My aunt Inés kept hens & <b>I</b> took the eggs to the shop.';
const story = {
  ...storyOf([TOLD]),
  title: 'Las gallinas',
  translation: {
    by: 'model',
    language: 'en',
    title: 'The Hens',
    paragraphs: [{ kind: 'text', text: TRANSLATED, language: 'en' }],
  },
};
const book = bookOf({ language: 'es-MX', chapters: [chapterOf('La niñez', [story])] });

function expectMarkedAfterHerWords(read) {
  const text = read.replace(/\s+/g, ' ').toLowerCase();
  const places = ['llevaba los huevos', 'machine translation', TRANSLATED.toLowerCase()].map((words) =>
    text.indexOf(words),
  );
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
}

test('Poppler reads a translation after her words in the PDF, marked as one', async () => {
  writeFileSync(join(folder, 'set.pdf'), await press.make('pdf', book));
  expectMarkedAfterHerWords(run('pdftotext', 'set.pdf', '-'));
});

test('so does LibreOffice in the Word file', async () => {
  writeFileSync(join(folder, 'word.docx'), await joined(bookWord(book, {})));
  run('soffice', `-env:UserInstallation=file://${folder}/profile`, '--headless', '--convert-to', 'pdf', 'word.docx');
  expectMarkedAfterHerWords(run('pdftotext', 'word.pdf', '-'));
});

test('so does MuPDF in the e-book, which passes epubcheck', async () => {
  writeFileSync(join(folder, 'book.epub'), await press.make('epub', book));
  expect(run('java', '-jar', run('which', 'epubcheck').trim(), '--failonwarnings', 'book.epub')).toContain(
    'No errors or warnings',
  );
  expectMarkedAfterHerWords(run('mutool', 'draw', '-F', 'text', 'book.epub'));
});
