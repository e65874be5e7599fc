import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { prepareMerge } from './place-words';
import { READY, step } from './recorder';

const run = (...events) =>
  events.reduce((state, event) => step(state, typeof event === 'string' ? { type: event } : event), READY);
const record = (takeId = 'a') => ({ type: 'record', takeId, language: 'en-US' });
const caption = (text, takeId = 'a') => ({ type: 'caption', takeId, text });
const phrase = (start, takeId = 'a') => ({ type: 'phrase', takeId, start });
const transcribed = (start, text, takeId = 'a') => ({ type: 'transcribed', takeId, start, text });
const closed = (takeId = 'a') => ({ type: 'closed', takeId });
const edit = (text) => ({ type: 'edit', text });

beforeAll(prepareMerge);

test('words that arrive just after Stop are kept', () => {
  expect(run(record(), caption('we had'), 'stop', caption('we had a goat')).text).toBe('we had a goat');
});

test('the server’s transcript replaces the caption once it is whole, unless it has missed most of it', () => {
  const told = [record(), caption('we had a boat called bishop'), phrase(0), phrase(9), 'stop', closed()];
  expect(run(...told, transcribed(9, 'called Bishop.')).text).toBe('we had a boat called bishop');
  expect(run(...told, transcribed(9, 'called Bishop.'), transcribed(0, 'We had a goat')).text).toBe(
    'We had a goat called Bishop.',
  );
  expect(run(...told, transcribed(9, ''), transcribed(0, 'We.')).text).toBe('we had a boat called bishop');
});

test('late words never overwrite her edit, or return after Cancel', () => {
  const told = [record(), caption('a boat'), phrase(0), 'stop', closed()];
  expect(run(...told, edit('A goat'), transcribed(0, 'A coat.')).text).toBe('A goat');
  expect(run(...told, edit('a boathouse'), transcribed(0, 'A coat.')).text).toBe('a boathouse');
  expect(run(...told, 'cancel', transcribed(0, 'A coat.'))).toEqual(READY);
});

test('words that she has not seen wait while she types, then follow her edit', () => {
  const typing = [
    record(),
    phrase(0),
    phrase(9),
    transcribed(0, 'A boat.'),
    'stop',
    'type',
    edit('A goat.'),
    transcribed(9, 'He ate my hat.'),
  ];
  expect(run(...typing).text).toBe('A goat.');
  expect(run(...typing, 'finish').text).toBe('A goat.\n\nHe ate my hat.');
});

test('resuming after a pause or a call adds a paragraph, and its time', () => {
  const take = (id) => [record(id), 'listening', 'tick', caption(`take ${id}`, id)];
  const call = { type: 'trouble', trouble: 'interrupted' };
  expect(run(...take('a'), call)).toMatchObject({ phase: 'paused', text: 'take a' });
  expect(run(...take('a'), call, ...take('b'), 'pause', 'tick', ...take('c'), 'stop')).toMatchObject({
    phase: 'review',
    text: 'take a\n\ntake b\n\ntake c',
    seconds: 3,
  });
});

test('a long silence never ends her turn, but an hour does', () => {
  expect(run(record(), 'tick').seconds).toBe(0);
  expect(run(record(), 'listening', { type: 'silent', silent: true }, ...Array(900).fill('tick')).phase).toBe(
    'recording',
  );
  const hour = [record(), 'listening', caption('a long story'), ...Array(3700).fill('tick')];
  expect(run(...hour, record('b'))).toMatchObject({
    phase: 'review',
    seconds: 3590,
    trouble: 'too-long',
    text: 'a long story',
  });
});

const takeIds = fc.constantFrom('a', 'b');
const spoken = fc.stringMatching(/^[x-z]{1,3}( [x-z]{1,3})?$/);
const presses = fc.oneof(
  fc.constantFrom('listening', 'tick', 'pause', 'stop', 'type', 'done-editing', 'finish'),
  takeIds.map(record),
  fc.constantFrom('interrupted', 'refused').map((trouble) => ({ type: 'trouble', trouble })),
);
const anything = fc.oneof(
  presses,
  fc.tuple(spoken, takeIds).map((given) => caption(...given)),
  fc.tuple(fc.nat(2), takeIds).map((given) => phrase(...given)),
  fc.tuple(fc.nat(2), spoken, takeIds).map((given) => transcribed(...given)),
  takeIds.map(closed),
  spoken.map((text) => ({ type: 'restore', text, seconds: 0 })),
);

test('only Cancel, Record Again and her own edits take away what she typed', async () => {
  const keepsHerWords = fc.property(fc.array(anything, { maxLength: 40 }), (events) => {
    expect(run('type', edit('Her words.'), ...events).text).toMatch(/^Her words\./);
  });
  await fc.assert(keepsHerWords, { seed: 1941 });
});

test('a double tap does what one tap does', async () => {
  const harmless = fc.property(fc.array(anything), presses, (events, press) => {
    fc.pre(press !== 'tick');
    expect(run(...events, press, press)).toEqual(run(...events, press));
  });
  await fc.assert(harmless, { seed: 1941 });
});

test('phrases give the same answer, each once, in whatever order and however often they come back', async () => {
  const replies = ['One.', 'Two.', 'Two.', 'Four.'].map((text, start) => transcribed(start, text));
  const arrivals = fc.shuffledSubarray([...replies, ...replies, 'stop', closed(), 'finish'], { minLength: 11 });
  const sameAnswer = fc.property(arrivals, (events) => {
    expect(run(record(), ...[0, 1, 2, 3].map((start) => phrase(start)), ...events).text).toBe('One. Two. Two. Four.');
  });
  await fc.assert(sameAnswer, { seed: 1941 });
});

test('a warning that no words are coming ends nothing, and goes when they come', () => {
  const warned = [record(), { type: 'warning', trouble: 'nothing-heard' }];
  expect(run(...warned)).toMatchObject({ phase: 'recording', trouble: 'nothing-heard' });
  expect(run(...warned, caption('at last'))).toMatchObject({ text: 'at last', trouble: null });
});

test('words said while the network was down follow the sentence that she corrected', () => {
  const told = [record(), caption('We had a boat. […]'), phrase(0), phrase(9), 'stop', closed()];
  const corrected = [...told, 'type', edit('We had a goat. […]'), 'finish'];
  expect(run(...corrected, transcribed(0, 'We had a coat.'), transcribed(9, 'He ate my hat.')).text).toBe(
    'We had a goat. He ate my hat.',
  );
});

test('a dropped connection is told until words come again, or the take ends', () => {
  const dropped = [record(), caption('We had a goat.'), { type: 'warning', trouble: 'offline' }];
  expect(run(...dropped, caption('We had a goat. […]')).trouble).toBe('offline');
  expect(run(...dropped, caption('We had a goat. […] He ran')).trouble).toBeNull();
  expect(run(...dropped, 'stop').trouble).toBeNull();
});
