import { expect, test } from 'vitest';
import { policyDateIn } from './policy-date';

test.each([
  ['en', 'August 2025', 'August 2025'],
  ['es', 'August 2025', 'agosto de 2025'],
  ['es', '2025-08-01', '1 de agosto de 2025'],
  ['es', '2025-02-30', '2025-02-30'],
  ['es', 'Spring 2026', 'Spring 2026'],
  ['es', 'Version 2', 'Version 2'],
])('in %s, "%s" is shown as "%s"', (locale, given, shown) => {
  expect(policyDateIn(locale, given)).toBe(shown);
});
