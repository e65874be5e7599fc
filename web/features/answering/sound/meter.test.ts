import { describe, expect, it } from 'vitest';
import { createMeter } from './meter';
import { createPipeline } from './pipeline';

const seconds = (count, size) => new Int16Array(count * 16_000).map((_, n) => (n % 2 ? size : -size));

function measure(...pieces) {
  const seen = { levels: [], silences: [] };
  const listener = { level: (level) => seen.levels.push(level), silent: (is) => seen.silences.push(is) };
  const meter = createMeter(listener, () => 0);
  for (const piece of pieces) meter(piece);
  return seen;
}

describe('the meter', () => {
  it('reads from 0 to 1, ten times a second', () => {
    expect(measure(seconds(1, 0), seconds(1, 30_000)).levels).toEqual([...Array(10).fill(0), ...Array(10).fill(1)]);
  });

  it('notices a dead microphone, and its return', () => {
    expect(measure(seconds(4, 0), seconds(1, 500)).silences).toEqual([true, false]);
  });

  it('lets her think in a very quiet room, or through a headset that mutes her pauses', () => {
    expect(measure(seconds(30, 3), seconds(1, 500), seconds(15, 0)).silences).toEqual([]);
  });

  it('notices a microphone that dies later', () => {
    expect(measure(seconds(1, 500), seconds(21, 0)).silences).toEqual([true]);
  });
});

it('she is told when only the room has been heard for a while, until her voice is', () => {
  const [silences, ignore] = [[], () => {}];
  const listener = {
    sound: ignore,
    phrase: ignore,
    speaking: ignore,
    level: ignore,
    silent: (is) => silences.push(is),
  };
  const pipeline = createPipeline(16_000, listener);
  const hear = (count, size) => {
    for (let second = 0; second < count; second++)
      pipeline.push(new Float32Array(16_000).map((_, n) => size * Math.sin(n)));
    return [...silences];
  };
  expect([hear(10, 0.001), hear(3, 0.001), hear(2, 0.005)]).toEqual([[], [true], [true, false]]);
  expect([hear(40, 0.001), hear(7, 0.001)]).toEqual([
    [true, false],
    [true, false, true],
  ]);
});
