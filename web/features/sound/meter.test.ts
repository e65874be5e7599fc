import { describe, expect, it } from 'vitest';
import { createMeter } from './meter';

const seconds = (count, size) => new Int16Array(count * 16_000).map((_, n) => (n % 2 ? size : -size));

function measure(...pieces) {
  const seen = { levels: [], silences: [] };
  const meter = createMeter({ level: (level) => seen.levels.push(level), silent: (is) => seen.silences.push(is) });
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
