import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitAtPauses } from './pauses';

/** Seconds of talk and of hiss, in turn. Talk falls to the hiss between words. */
const tape = (lengths, voice = 0.1, hiss = 0.004) =>
  Float32Array.from(
    lengths.flatMap((seconds, at) =>
      Array.from({ length: seconds * 10 }, (_, tenth) => (at % 2 === 0 && tenth % 10 !== 5 ? voice : hiss)),
    ),
  );

test('a long pause ends a story, and a pause to think does not', () => {
  expect(splitAtPauses(tape([30, 5, 30, 20, 40]))).toEqual([
    { start: 0, end: 66.5 },
    { start: 83.5, end: 125 },
  ]);
});

test('a quiet tape is parted as a loud one is', () => {
  expect(splitAtPauses(tape([30, 10, 30], 0.01, 0.0007))).toEqual(splitAtPauses(tape([30, 10, 30], 0.5, 0.03)));
});

test('a cough is no story, and silence is none', () => {
  expect(splitAtPauses(tape([1, 8, 30, 8, 1]))).toHaveLength(1);
  expect(splitAtPauses(new Float32Array(600))).toEqual([]);
});

test('no speech is left out or told twice, and no story is too long to keep', () => {
  const lengths = fc.array(fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 1500 })), {
    minLength: 1,
  });
  const holds = fc.property(lengths, (seconds) => {
    const levels = tape(seconds);
    const parts = splitAtPauses(levels);
    const holders = (at) => parts.filter(({ start, end }) => start <= at && at < end).length;
    expect([...levels.keys()].filter((at) => levels[at] > 0.05 && holders((at + 0.3) / 10) !== 1)).toEqual([]);
    expect(Math.max(...parts.map(({ start, end }) => end - start))).toBeLessThanOrEqual(600);
  });
  fc.assert(holds, { seed: 1, numRuns: 40 });
});
