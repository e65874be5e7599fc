import { expect, test } from 'vitest';
import { ORDERS } from './orders';

test('by question order, a follow-up stays after the question that it followed', () => {
  const told = 'bank 2, follow-up 2, follow-up 3, bank 3, family 0, bank 1'.split(', ').map((one, index) => {
    const [questionOrigin, order] = one.split(' ');
    return { index, questionOrigin, questionOrder: Number(order), createdAt: `2026-01-0${index + 1}` };
  });
  expect(ORDERS[2].sort(told).map(({ index }) => index)).toEqual([5, 0, 1, 2, 3, 4]);
});
