import { describe, expect, it } from 'vitest';
import { createResampler } from './resample';
import { joinSamples, loudness } from './samples';

const tone = (hertz, rate) => Float32Array.from({ length: rate }, (_, n) => Math.sin((2 * Math.PI * hertz * n) / rate));

function resample(samples, rate, size) {
  const resampler = createResampler(rate, 16_000);
  const pieces = [];
  for (let at = 0; at < samples.length; at += size) pieces.push(resampler.push(samples.subarray(at, at + size)));
  return joinSamples([...pieces, resampler.finish()]);
}

describe('resampling', () => {
  it.each([8000, 16_000, 44_100, 48_000, 96_000])('keeps length and pitch from %i Hz, however divided', (rate) => {
    const result = resample(tone(1000, rate), rate, 2048);
    const errors = tone(1000, 16_000).map((sample, n) => Math.abs(sample - result[n] / 32_767));
    expect(result).toHaveLength(16_000);
    expect(Math.max(...errors.subarray(100, -100))).toBeLessThan(0.005);
    expect(resample(tone(1000, rate), rate, 7).join()).toBe(result.join());
  });

  it('removes pitches too high to hold, instead of folding them down', () => {
    expect(loudness(resample(tone(10_000, 48_000), 48_000, 2048).subarray(100, -100))).toBeLessThan(0.001);
  });
});
