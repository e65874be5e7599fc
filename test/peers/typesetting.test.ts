import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pdfText, wordsKept } from '../../../shared/tools/client.mjs';
import { lifeAsBook } from '../lives';
import { bookOf, bookSaying, chapterOf, PROSE, storyOf } from '../sample-book';
import { wordsWithoutInk } from './typesetting/ink';
import { usePress } from './typesetting/press';

const press = usePress();
const { folder } = press;
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 28 });
const textOf = ({ chapters }) =>
  chapters.flatMap(({ stories }) => stories.flatMap(({ paragraphs }) => paragraphs.map(({ text }) => text))).join(' ');

async function make(name, book, options) {
  const bytes = await press.make(name.endsWith('.pdf') ? 'pdf' : 'word', book, options);
  writeFileSync(join(folder, name), bytes);
  return bytes;
}

function convertedByLibreOffice(name) {
  run('soffice', `-env:UserInstallation=file://${folder}/profile`, '--headless', '--convert-to', 'pdf', `${name}.docx`);
  return run('pdftotext', `${name}.pdf`, '-');
}

test.each([
  ['garland', {}],
  ['washington', {}],
  ['washington', { largePrint: true }],
])('the life of %s %j is a sound PDF that keeps its words', async (life, options) => {
  const book = lifeAsBook(life);
  const pdf = await make('life.pdf', book, options);
  expect(run('qpdf', '--check', 'life.pdf')).toContain('No syntax or stream encoding errors');
  const fonts = run('pdffonts', 'life.pdf').trim().split('\n').slice(2);
  expect(fonts).toEqual([expect.stringMatching(/yes yes yes/), expect.stringMatching(/yes yes yes/)]);
  expect(wordsKept(textOf(book), pdfText(pdf))).toBeGreaterThan(0.9999);
});

test('each bookmark leads to its chapter, on a page labelled as printed', async () => {
  const chapters = ['Childhood', 'Αθήνα (1952)'].map((title) => chapterOf(title, [storyOf(Array(9).fill(PROSE))]));
  await make('marked.pdf', bookOf({ chapters }));
  const { outlines, pagelabels } = JSON.parse(run('qpdf', '--json', 'marked.pdf'));
  expect(outlines.map(({ title }) => title)).toEqual(['Childhood', 'Αθήνα (1952)']);
  for (const { title, destpageposfrom1: page } of outlines) {
    const lines = run('pdftotext', '-layout', '-f', page, '-l', page, 'marked.pdf', '-')
      .trim()
      .split(/\s*\n\s*/);
    expect(lines[1]).toBe(title);
    expect(Number(lines.at(-1))).toBe(page - pagelabels.at(-1).index);
  }
});

test('every letter, ligature and missing-character mark leaves ink and copies as written', async () => {
  const alphabets = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789éñłőğßæễαβγδάΩжщїЯ“”?&家';
  // Each stands alone, so that a blank one cannot hide in a word that has other ink.
  const singles = [...alphabets, 'fi', 'fl', 'ff', 'ffi', 'Th'];
  const text = singles.join(' ');
  const chapters = [chapterOf('Letters', [storyOf([text]), storyOf([text], text)])];
  await make('letters.pdf', bookOf({ chapters }));
  const { blank, inked } = wordsWithoutInk(join(folder, 'letters.pdf'), 7);
  expect(blank).toEqual([]);
  expect(inked.join('').split(singles.join(''))).toHaveLength(4);
});

test('ten million characters are set, to the last word', async () => {
  const text = textOf(lifeAsBook('garland')).repeat(13).slice(0, 9_999_990);
  await make('huge.pdf', bookSaying(`${text} Farewell.`));
  const [, pages] = /Pages: +(\d+)/.exec(run('pdfinfo', 'huge.pdf'));
  expect(run('pdftotext', '-f', pages, 'huge.pdf', '-')).toMatch(/Fare(-\n)?well\./);
});

test('LibreOffice opens the Word file of a life at 6 by 9 inches, with its words', async () => {
  const book = lifeAsBook('washington');
  await make('word.docx', book);
  const text = convertedByLibreOffice('word').replace(/-\n\s*/g, '');
  expect(run('pdfinfo', 'word.pdf')).toContain('432 x 648');
  expect(wordsKept(textOf(book), text)).toBeGreaterThan(0.999);
});

test('the Word file has real styles, contents that fill on opening, and text that stays text', async () => {
  const odd = 'Tom & <w:b/> Jerry\u0000\u0008\uffff\ud800 家';
  const chapters = [chapterOf(`One ${odd}`, [storyOf([odd], 'Who?')]), chapterOf('Two', [storyOf([PROSE])])];
  await make('odd.docx', bookOf({ title: odd, authorName: odd, dedication: odd, language: 'en-GB', chapters }));
  const part = (name) => run('unzip', '-p', 'odd.docx', `word/${name}.xml`);
  for (const style of ['Title', 'Heading1', 'TOC1', 'LeadIn']) {
    expect(part('document')).toContain(`<w:pStyle w:val="${style}"/>`);
  }
  expect(part('document')).toContain('PAGEREF chapter_2');
  expect(part('settings')).toContain('updateFields');
  expect(part('styles')).toContain('w:val="en-GB"');
  const pages = convertedByLibreOffice('odd').split('\f');
  expect(pages[2]).toMatch(/Contents\s+One Tom & <w:b\/> Jerry.*Two/s);
  expect(pages[4].trim()).toMatch(/^Two\n.*\n2$/s);
});
