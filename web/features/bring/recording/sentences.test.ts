import { expect, test } from 'vitest';
import { sentencesOf, textOf } from './sentences';

const HEARD = 'Where were you born? In Virginia. And then? We moved. And then? We stayed.';
const strike = (sentences, ...places) => sentences.map((one, at) => ({ ...one, struck: places.includes(at) }));

test('what is struck out can be put back in its place', () => {
  const story = textOf(strike(sentencesOf(HEARD, HEARD), 0, 2));
  expect(story).toBe('In Virginia. We moved. And then? We stayed.');
  const again = sentencesOf(story, HEARD);
  expect(again.map(({ struck }) => struck)).toEqual([true, false, true, false, false, false]);
  expect(textOf(strike(again))).toBe(HEARD);
});

test('her own edits and paragraphs stand', () => {
  const story = 'In West Virginia. And then?\n\nWe moved.';
  const sentences = sentencesOf(story, HEARD);
  expect(textOf(sentences)).toBe(story);
  const without = sentences.map((one) => ({ ...one, struck: one.struck || one.text.startsWith('And') }));
  expect(textOf(without)).toBe('In West Virginia. \n\nWe moved.');
});
