import { expect, test } from 'vitest';
import { onwardPath } from './login-path';

const onward = (next) => onwardPath(new URLSearchParams({ next }).toString(), 'https://reminis.test');

test('a deep link leads where it pointed', () => {
  expect(onward('/preview?size=large#chapter-2')).toBe('/preview?size=large#chapter-2');
});

test.each([
  'https://other.test/a',
  '//other.test',
  '/.//other.test',
  '/login',
  '/sign-in?token=old',
  '/api/logout',
  'http://[',
])('%s leads home instead', (next) => expect(onward(next)).toBe('/'));
