import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { joinSamples } from '../../../../schema/sound/samples';
import { createPhraseCutter } from './phrases';

const PER_MS = 16;

/** Turns of [speech, pause] in ms, as four syllables a second over the hiss of a room. */
function talk(turns, { voice = 4000, room = 30, lead = 1000 } = {}) {
  let at = lead;
  const spans = turns.map(([speech, pause]) => {
    at += speech + pause;
    return { start: at - speech - pause, end: at - pause };
  });
  let seed = 1;
  const samples = new Int16Array(at * PER_MS).map(() => {
    seed = (seed * 16_807) % 2_147_483_647;
    return room * (seed / 2 ** 30 - 1);
  });
  for (const { start, end } of spans) {
    for (let n = 0; n < (end - start) * PER_MS; n++) {
      samples[start * PER_MS + n] += voice * Math.sin(n / 12) * Math.sin((Math.PI * n) / 4000) ** 2;
    }
  }
  return { samples, spans };
}

function cut(samples, size = 1000) {
  const cutter = createPhraseCutter();
  const phrases = [];
  for (let at = 0; at < samples.length; at += size) phrases.push(...cutter.push(samples.subarray(at, at + size)));
  return [...phrases, ...cutter.finish()];
}

const same = (a, b) => a.length === b.length && a.every((sample, index) => sample === b[index]);

describe('the phrase cutter', () => {
  it('holds all the speech with air around it, in short phrases that never overlap and are never silence', async () => {
    const speech = fc.integer({ min: 1, max: 130 }).map((syllables) => syllables * 250);
    const turns = fc.array(fc.tuple(speech, fc.integer({ min: 0, max: 7000 })), { minLength: 1, maxLength: 3 });
    const setting = fc.constantFrom(
      { voice: 9000, room: 900 },
      { voice: 200, room: 10 },
      { voice: 24, room: 3 },
      { voice: 4000, room: 30 },
    );
    const lead = fc.constantFrom(0, 330, 6000);
    await fc.assert(
      fc.property(turns, setting, lead, fc.integer({ min: 100, max: 9000 }), (turns, setting, lead, size) => {
        const { samples, spans } = talk(turns, { ...setting, lead });
        const phrases = cut(samples, size);
        for (const [index, { start, end, samples: held }] of phrases.entries()) {
          expect(start).toBeGreaterThanOrEqual(phrases[index - 1]?.end ?? 0);
          expect(end - start).toBeLessThanOrEqual(25_000);
          expect(same(held, samples.subarray(start * PER_MS, end * PER_MS))).toBe(true);
          expect(spans.some((span) => span.start < end && span.end > start)).toBe(true);
        }
        const isHeld = (ms) => phrases.some(({ start, end }) => start <= ms && ms < end);
        for (const { start, end } of spans) {
          for (let ms = start + 125; ms < end; ms += 250) expect(isHeld(ms), `syllable at ${ms}`).toBe(true);
        }
        expect(isHeld(Math.max(0, lead - 200))).toBe(true);
      }),
      { seed: 4, numRuns: 40 },
    );
  });

  it.each([0, 10, 2000])('finds nothing in an empty room with a hiss of %i', (room) => {
    expect(cut(talk([], { room, lead: 12_000 }).samples)).toEqual([]);
  });

  it('takes neither a microphone warming up nor a click for speech', () => {
    const { samples } = talk([], { room: 500, lead: 8000 });
    expect(cut(samples.fill(0, 0, 640 * PER_MS).fill(20_000, 50_000, 50_100))).toEqual([]);
  });

  it.each([
    ['goes on over a breath while the phrase is short', 1500, 1000, 1],
    ['closes at a breath after four seconds', 5000, 1000, 2],
    ['closes even a short phrase at a long pause', 500, 2500, 2],
  ])('%s', (_, speech, pause, count) => {
    const turn = [speech, pause];
    expect(cut(talk([turn, turn]).samples)).toHaveLength(count);
  });

  it('cuts unbroken talk at its quietest moment', () => {
    const turn = [19_000, 300];
    const [first, second] = cut(talk([turn, turn]).samples);
    expect(first.end).toBeGreaterThan(20_000);
    expect(first.end).toBeLessThan(20_300);
    expect(second.start).toBe(first.end);
  });

  it('hears a soft voice once a noisy room has gone quiet', () => {
    const noisy = talk([], { room: 2000, lead: 10_000 }).samples;
    const soft = talk([[2000, 3000]], { voice: 200, room: 10, lead: 2000 }).samples;
    const [phrase] = cut(joinSamples([noisy, soft]));
    expect(phrase.start).toBeLessThan(12_000);
    expect(phrase.end).toBeGreaterThan(14_000);
  });

  it('gives the open phrase piece by piece, from its start up to now', () => {
    const { samples } = talk([[3000, 0]]);
    const cutter = createPhraseCutter();
    const pieces = [];
    for (let at = 0; at < samples.length; at += 8000) {
      cutter.push(samples.subarray(at, at + 8000));
      pieces.push(cutter.progress() ?? []);
    }
    const [phrase] = cutter.finish();
    expect(new Set(pieces.flat().map((piece) => piece.start))).toEqual(new Set([phrase.start]));
    expect(same(joinSamples(pieces.flat().map((piece) => piece.samples)), phrase.samples)).toBe(true);
  });
});
