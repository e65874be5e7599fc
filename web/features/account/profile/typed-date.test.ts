import { expect, test } from 'vitest';
import { readBirthDate, typedDate } from './typed-date';

const read = (month, day, year) => readBirthDate({ month, day, year }, '2026-06-15');

test.each([
  ['September', '3', '1941', '1941-09-03'],
  [' SEPT. ', '3rd,', ' 1941', '1941-09-03'],
  ['9', '03', '１９４１', '1941-09-03'],
  ['feb', '29', '1940', '1940-02-29'],
  ['', ' ', '', null],
])('"%s" "%s" "%s" is read as %s', (month, day, year, date) => {
  expect(read(month, day, year)).toEqual({ date });
  expect(readBirthDate(typedDate(date), '2026-06-15')).toEqual({ date });
});

test.each([
  ['Ju', '3', '1941', 'month', 'such as March'],
  ['May', '', '1941', 'day', 'as a number'],
  ['May', '3', '41', 'year', 'in full'],
  ['14', '3', '1941', 'month', 'does not exist'],
  ['Feb', '29', '1941', 'day', 'does not exist'],
  ['May', '3', '2041', 'year', 'in the future'],
])('"%s" "%s" "%s" is refused at the %s', (month, day, year, field, words) => {
  expect(read(month, day, year).fault).toEqual({ field, message: expect.stringContaining(words) });
});
