import { expect, test } from 'vitest';
import { STAGE_IDS } from '../../../schema/stages';
import { bankQuestions } from './bank';
import { ANSWERED_BY, LIVING, NEEDS, PLAYFUL, SUBJECTS, slugOf } from './subjects';

const all = STAGE_IDS.flatMap(bankQuestions);

test.each(STAGE_IDS)('%s has 50 questions, and opens with easy ones', (stageId) => {
  const questions = bankQuestions(stageId);
  expect(questions).toHaveLength(50);
  expect(questions.slice(0, 8).filter(({ theme }) => theme === 'hardship' || theme === 'health')).toEqual([]);
});

test.each(['id', 'question', 'prompt'])('no %s appears twice', (field) => {
  expect(new Set(all.map((question) => question[field])).size).toBe(350);
});

test('each asks one short thing', () => {
  expect(all.filter(({ question }) => question.split(' ').length > 20 || /\?./.test(question))).toEqual([]);
});

// Answers are stored under these ids. A new line here is fine; a changed or missing one strands someone's answer.
test('ids never change', async () => {
  const ids = all.map((question) => question.id).sort();
  await expect(`${ids.join('\n')}\n`).toMatchFileSnapshot('./question-ids.txt');
});

test('every slug that has a subject is in the bank', () => {
  const slugs = new Set(STAGE_IDS.flatMap(bankQuestions).map(({ id }) => slugOf(id)));
  const lists = [PLAYFUL, ...SUBJECTS.map((one) => one.slugs), ...[ANSWERED_BY, LIVING, NEEDS].flatMap(Object.values)];
  expect(lists.flatMap((list) => [...list.difference(slugs)])).toEqual([]);
});
