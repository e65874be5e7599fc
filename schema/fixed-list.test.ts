import { expect, test } from 'vitest';
import { nextInList } from './fixed-list';

const entry = (id, skippedAt = null, answered = false) => ({ id, skippedAt, answered });

test('fresh questions come first, in order', () => {
  expect(nextInList([entry(1, null, true), entry(2, '2026-01-01'), entry(3), entry(4)]).id).toBe(3);
});

test('skipped questions come round again, longest-waiting first', () => {
  expect(nextInList([entry(1, '2026-01-02'), entry(2, '2026-01-01'), entry(3, null, true)]).id).toBe(2);
});

test('a list that is all answered has no next question', () => {
  expect(nextInList([entry(1, null, true)])).toBeNull();
});
