import { expect, test } from 'vitest';
import { withoutInventions } from './inventions';

test.each([' you', 'Thank you for watching.', 'Subtitles by the Amara.org community', '[BLANK_AUDIO]', '...'])(
  '"%s" is dropped',
  (text) => expect(withoutInventions(text, 3)).toBe(''),
);

test.each(['Thank you.', 'I said thank you for watching the children.', 'No, no, no, no, no, no, never.'])(
  '"%s" stays',
  (text) => expect(withoutInventions(text, 3)).toBe(text),
);

test('a loop longer than she had time to say is said once', () => {
  expect(withoutInventions(`We left. ${'It was cold. '.repeat(30)}`, 3)).toBe('We left. It was cold.');
});
