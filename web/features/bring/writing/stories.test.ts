import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_BROUGHT_TITLE_LENGTH } from '../../../../schema/bring';
import { MAX_ANSWER_CHARACTERS } from '../../../../schema/limits';
import { plainBlocks } from './plain-text';
import { splitIntoStories } from './stories';

const PROSE = 'We had forty acres outside Tulsa, and we never once thought that we were poor, not even then.';
const pairs = (blocks) => splitIntoStories(blocks).map(({ title, text }) => [title, text]);
const typed = (text, options) => pairs(plainBlocks(text, options));
const titles = (...paragraphs) => typed(paragraphs.join('\n\n')).map(([title]) => title);
const heading = (text) => ({ kind: 'heading', text });
const paragraph = (text, more) => ({ kind: 'paragraph', text, ...more });

test.each([
  ['# The Farm', '## Leaving ##', ['The Farm', 'Leaving']],
  ['The Farm\n====', 'Leaving\n---', ['The Farm', 'Leaving']],
  ['THE FARM', 'LEAVING, 1960', ['THE FARM', 'LEAVING, 1960']],
  ['**The farm.**', '**Leaving**', ['The farm.', 'Leaving']],
  ['Chapter 3', 'Chapter Twenty-One: Leaving', ['Chapter 3', 'Chapter Twenty-One: Leaving']],
  ['Chapter 1\n\nThe Farm', 'Chapter 2\n\nLeaving', ['Chapter 1: The Farm', 'Chapter 2: Leaving']],
  ['The Farm', 'Leaving home', ['The Farm', 'Leaving home']],
  ['Where did you grow up?', 'What was school like?', ['Where did you grow up?', 'What was school like?']],
  ['¿Dónde naciste?', '¿Cómo era tu madre?', ['¿Dónde naciste?', '¿Cómo era tu madre?']],
  ['Pregunta 1: La finca', 'P: La partida', ['La finca', 'La partida']],
  ['Capítulo primero', 'Parte dos: la partida', ['Capítulo primero', 'Parte dos: la partida']],
  ['Cuénteme de su casa.', 'Háblanos de la escuela.', ['Cuénteme de su casa.', 'Háblanos de la escuela.']],
])('%j and %j begin stories', (first, second, expected) => {
  expect(typed([first, PROSE, second, PROSE].join('\n\n'))).toEqual(expected.map((title) => [title, PROSE]));
});

test.each([
  '“Where are you going?”',
  'Why did we stay?',
  'STOP!',
  'Part of me stayed there.',
  'Part two was the harder one.',
  'Love, Mother',
  '* * *',
])('%j stays in her story', (line) => {
  expect(typed([PROSE, line, PROSE].join('\n\n'))).toEqual([['', [PROSE, line, PROSE].join('\n\n')]]);
});

test('a question straight above its answer is a title, with or without labels', () => {
  const expected = [
    ['Where were you born?', 'In Tulsa.'],
    ['Who taught you?', 'A. J. Smith did.'],
  ];
  expect(typed('Q: Where were you born?\nA: In Tulsa.\nQ: Who taught you?\nA: A. J. Smith did.')).toEqual(expected);
  expect(typed('Q. Where were you born?\nIn Tulsa.\n\nQ. Who taught you?\nA. A. J. Smith did.')).toEqual(expected);
  expect(typed('Where were you born?\nIn Tulsa.\n\nWho taught you?\nA. J. Smith did.')).toEqual(expected);
});

test('an initial is not the label of a question or an answer', () => {
  expect(typed('Q: Who taught you?\nA. J. Smith did.')).toEqual([['Who taught you?', 'A. J. Smith did.']]);
  expect(typed(`Q. T. Jones kept the store.\n\n${PROSE}`)).toEqual([['', `Q. T. Jones kept the store.\n\n${PROSE}`]]);
});

test('capitals and bold mean nothing where everything has them, or where she used heading styles', () => {
  expect(titles('WE HAD COWS', 'THEY WERE BROWN', 'I MILKED THEM')).toEqual(['']);
  expect(pairs([PROSE, 'We left.', PROSE].map((text) => paragraph(text, { isBold: true })))).toHaveLength(1);
  expect(titles('# One', PROSE, 'NO TRESPASSING', PROSE, '# Two', PROSE)).toEqual(['One', 'Two']);
});

test('wrapped prose is joined, and verse and lists keep their lines', () => {
  const verse = 'Roses are red,\nviolets are blue';
  expect(
    typed(`${PROSE.replace(' that', '\r\nthat')}\r\n\r\n${verse}\n\n- eggs\n- flour`, { isMarkdown: true }),
  ).toEqual([['', `${PROSE}\n\n${verse}\n\n• eggs\n• flour`]]);
});

test('text pasted with one line to a paragraph has its paragraphs and headings', () => {
  const long = `${PROSE} ${PROSE}`;
  expect(typed(['The Farm', long, long, 'Leaving', long].join('\n'))).toEqual([
    ['The Farm', `${long}\n\n${long}`],
    ['Leaving', long],
  ]);
});

test('a heading with nothing under it, or too long for a title, arrives in the text', () => {
  const long = PROSE.repeat(6);
  const [first, second] = pairs([
    ...[heading('My Life'), heading('The Farm'), paragraph('Cows.')],
    ...[heading(long), paragraph('Hens.'), heading('To write next')],
  ]);
  expect(first).toEqual(['The Farm', 'My Life\n\nCows.']);
  expect(second).toEqual([expect.stringMatching(/^We had forty.*…$/), `${long}\n\nHens.\n\nTo write next`]);
  expect(pairs([heading('Only this')])).toEqual([['', 'Only this']]);
});

test('notes end the story that refers to them, and a caption goes with its picture', () => {
  const file = new Blob(['picture']);
  const blocks = [
    ...[heading('One'), paragraph('Cows.[1]', { notes: ['[1] Jerseys.'] }), paragraph('', { pictures: [file] })],
    ...[{ kind: 'caption', text: 'Daisy, 1948' }, paragraph('Hens.'), heading('Two'), paragraph('Pigs.')],
  ];
  expect(splitIntoStories(blocks)).toEqual([
    { title: 'One', text: 'Cows.[1]\n\nHens.\n\n[1] Jerseys.', pictures: [{ file, caption: 'Daisy, 1948' }] },
    { title: 'Two', text: 'Pigs.', pictures: [] },
  ]);
});

test.each([
  ['paragraphs', Array(2500).fill(PROSE), '\n\n'],
  ['sentences', [Array(2500).fill(PROSE).join(' ')], ' '],
  ['letters', [`a${'😀'.repeat(110_000)}`], ''],
])('a story too long for one answer is cut between %s', (_, paragraphs, between) => {
  const stories = splitIntoStories([heading('The Farm'), ...paragraphs.map((text) => paragraph(text))]);
  expect(stories.map(({ title }) => title)).toEqual(['The Farm', 'The Farm, continued', 'The Farm, continued']);
  expect(stories.every(({ text }) => text.length <= MAX_ANSWER_CHARACTERS && text.isWellFormed())).toBe(true);
  expect(stories.map(({ text }) => text).join(between)).toBe(paragraphs.join(between));
});

test('no word is lost or doubled, whatever the order of headings, pictures and text', () => {
  const block = fc.record({
    kind: fc.constantFrom('heading', 'paragraph', 'item', 'row', 'caption'),
    text: fc.constantFrom('', 'The Farm', 'THE WAR', 'Chapter 2', 'Who were you?', 'Yes.', PROSE),
    isBold: fc.boolean(),
    pictures: fc.constantFrom([], [new Blob([])]),
  });
  const words = (texts) => (texts.join(' ').match(/\w+/g) ?? []).sort();
  fc.assert(
    fc.property(fc.array(block, { maxLength: 12 }), (blocks) => {
      const stories = splitIntoStories(blocks);
      const found = stories.flatMap(({ title, text, pictures }) => [
        title,
        text,
        ...pictures.map((one) => one.caption),
      ]);
      expect(words(found)).toEqual(words(blocks.map(({ text }) => text)));
      expect(stories.flatMap(({ pictures }) => pictures)).toHaveLength(blocks.flatMap((one) => one.pictures).length);
      expect(stories.every(({ title, text }) => title.length <= MAX_BROUGHT_TITLE_LENGTH && (text || !title))).toBe(
        true,
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('Spanish labels are taken off, and an initial is no label', () => {
  const text = 'Pregunta: ¿Dónde nació?\nRespuesta: En Lima.\n\nP: ¿Con quién?\nR: Con mi tía.\n\nP. Ruiz era el cura.';
  expect(typed(text)).toEqual([
    ['¿Dónde nació?', 'En Lima.'],
    ['¿Con quién?', 'Con mi tía.\n\nP. Ruiz era el cura.'],
  ]);
});
