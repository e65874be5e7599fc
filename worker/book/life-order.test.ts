import { expect, test } from 'vitest';
import { inLifeOrder } from './life-order';

const order = (texts, birthYear = null) =>
  inLifeOrder(
    texts.map((text) => ({ text, origin: text.startsWith('And') ? 'follow-up' : 'bank' })),
    { birthYear, language: 'en' },
  ).map(({ text }) => text);

test('dated stories change places with their follow-ups, and the rest stay', () => {
  expect(order(['In 1958 we moved.', 'And it rained.', 'We kept hens.', 'in nineteen fifty two i fell ill'])).toEqual([
    'in nineteen fifty two i fell ill',
    'We kept hens.',
    'In 1958 we moved.',
    'And it rained.',
  ]);
});

test('ages are set against years only when her birth date is known', () => {
  const told = ['When I was twelve, I sang.', 'In 1950 it snowed.', 'I was 7 when I swam.'];
  expect(order(told)).toEqual([told[2], told[1], told[0]]);
  expect(order(told, 1945)).toEqual([told[1], told[2], told[0]]);
});

test.each(['I was one of six.', 'I was five miles from home.', 'We paid 1950 dollars.'])(
  '"%s" is not a time',
  (text) => {
    expect(order(['When I was ten, in 1960, I sang.', 'I was nine.', text]).at(-1)).toBe(text);
  },
);
