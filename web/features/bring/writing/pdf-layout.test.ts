import { expect, test } from 'vitest';
import { lineJoiner } from './pdf-hyphens';
import { pdfBlocks } from './pdf-layout';

const FULL = 'and we went on down the long road to the river with';
const line = (text, y) => ({ text, y, left: 72, right: 72 + 6 * text.length, size: 12, isBold: false });
const page = (head, lines, foot) => ({
  lines: [line(head, 40), ...lines.map((text, at) => line(text, 100 + 14 * at)), line(foot, 700)].filter(
    ({ text }) => text,
  ),
  pictures: [],
});
const texts = (pages) => pdfBlocks(pages).map(({ text }) => text);

test('running heads and page numbers go, and a paragraph runs on past them', () => {
  const pages = [7, 8, 9, 10].map((number) =>
    page(number % 2 ? `The Farm ${number}` : `${number} My Life`, [FULL, FULL], `- ${number} -`),
  );
  expect(texts(pages)).toEqual([Array(8).fill(FULL).join(' ')]);
});

test('a chapter’s number or a year at the top of each page is hers', () => {
  for (const heads of [
    ['Chapter 1', 'Chapter 2', 'Chapter 3'],
    ['1944', '1951', '1960'],
    ['1944', '1945', '1946'],
  ])
    expect(texts(heads.map((head) => page(head, [FULL, 'the cows.'], '')))).toEqual(
      heads.flatMap((head) => [head, `${FULL} the cows.`]),
    );
});

test('the typesetter’s hyphens go, and hers stay', () => {
  const broken = [
    'my grandmoth-',
    'er was uncom-',
    'fortable at the sea-',
    'port, the well-',
    'meaning Anglo-',
    'Irish Oka-',
    'for',
  ];
  const join = lineJoiner([...broken, 'a sea-port']);
  expect(broken.reduce((text, next) => join(text, next) + next)).toBe(
    'my grandmother was uncomfortable at the sea-port, the well-meaning Anglo-Irish Okafor',
  );
});

test('in a file that breaks no words, every hyphen is hers', () => {
  const broken = ['we caught cat-', 'fish in mid-', 'summer—', 'and ate them'];
  const join = lineJoiner(broken);
  expect(broken.reduce((text, next) => join(text, next) + next)).toBe('we caught cat-fish in mid-summer—and ate them');
});
