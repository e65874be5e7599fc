import { expect, test } from 'vitest';
import { STAGE_IDS } from '../../schema/stages';
import { bankQuestions } from './bank/bank';
import { questionTitled } from './told-elsewhere';

test('each of the bank’s questions is known by its own words', () => {
  const missed = STAGE_IDS.flatMap(bankQuestions).filter((one) => questionTitled(one.question) !== one);
  expect(missed.map(({ id }) => id)).toEqual([]);
});

test.each([
  ['What is your earliest memory?', 'early-childhood.earliest-memory'],
  ['My Wedding Day', 'young-adulthood.wedding-day'],
  ['Who was your best friend?', 'childhood.best-friend'],
  ['The day the barn burned', undefined],
  ['Chapter 3', undefined],
  ['', undefined],
])('“%s” answers %s', (title, id) => {
  expect(questionTitled(title)?.id).toBe(id);
});
