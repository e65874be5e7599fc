import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { READY, step } from './recorder';

const run = (...events) =>
  events.reduce((state, event) => step(state, typeof event === 'string' ? { type: event } : event), READY);
const heard = (text) => ({ type: 'heard', text });

test('words that arrive just after Stop are kept', () => {
  expect(run('record', heard('we had'), 'stop', heard('we had a goat')).text).toBe('we had a goat');
});

test('late words never overwrite her edit, or return after Cancel', () => {
  expect(run('record', heard('a boat'), 'stop', { type: 'edit', text: 'A goat' }, heard('a boat too')).text).toBe(
    'A goat',
  );
  expect(run('record', heard('a goat'), 'cancel', heard('a goat too'))).toEqual(READY);
});

test('a second take adds a paragraph, and its time', () => {
  const take = (text) => ['record', 'listening', 'tick', heard(text), 'stop'];
  expect(run(...take('one'), ...take('two'))).toMatchObject({ text: 'one\n\ntwo', seconds: 2 });
});

test('the timer waits for the microphone, and ends a recording after an hour', () => {
  expect(run('record', 'tick').seconds).toBe(0);
  const hour = run('record', 'listening', heard('a long story'), ...Array(3700).fill('tick'));
  expect(hour).toMatchObject({ phase: 'review', seconds: 3600, trouble: 'too-long', text: 'a long story' });
});

test('only Cancel, Record Again and her own edits take away words that she had', () => {
  const event = fc.oneof(
    fc.constantFrom('record', 'listening', 'tick', 'stop', 'type', 'done-editing', 'seal'),
    fc.string().map(heard),
    fc.string().map((text) => ({ type: 'restore', text, seconds: 0 })),
    fc.constant({ type: 'trouble', trouble: 'offline' }),
  );
  const keepsHerWords = fc.property(fc.array(event), (events) => {
    expect(run('type', { type: 'edit', text: 'Her words.' }, ...events).text).toMatch(/^Her words\./);
  });
  fc.assert(keepsHerWords, { seed: 1941 });
});
