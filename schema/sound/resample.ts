import { FULL_SCALE } from './samples';

/** How far the filter reaches either side, in samples of the lower rate. */
const REACH = 16;
/** Leaves room for the filter's slope below the highest pitch that the lower rate can hold. */
const PASSBAND = 0.9;
const PHASES = 256;

export interface Resampler {
  push(samples: Float32Array): Int16Array<ArrayBuffer>;
  finish(): Int16Array<ArrayBuffer>;
}

/** A windowed-sinc resampler to 16-bit samples. Its output does not depend on how the input is divided. */
export function createResampler(from: number, to: number): Resampler {
  const ratio = Math.min(1, to / from);
  const half = Math.ceil(REACH / ratio);
  const kernels = Array.from({ length: PHASES }, (_, phase) => lowPass(half, ratio * PASSBAND, phase / PHASES));
  let held = new Float32Array(half - 1);
  let dropped = 0;
  let made = 0;

  function push(samples: Float32Array): Int16Array<ArrayBuffer> {
    const input = new Float32Array(held.length + samples.length);
    input.set(held);
    input.set(samples, held.length);
    const reachable = dropped + input.length - 2 * half + 1;
    const output = new Int16Array(Math.max(0, Math.ceil((reachable * to) / from) - made));
    for (let index = 0; index < output.length; index++, made++) {
      // Worked out afresh for each sample, so that an hour does not drift.
      const position = (made * from) / to;
      const first = Math.floor(position) - dropped;
      const sum = weigh(input, first, kernels[Math.floor((position % 1) * PHASES)]);
      output[index] = Math.round(Math.max(-1, Math.min(1, sum)) * FULL_SCALE);
    }
    const next = Math.floor((made * from) / to);
    held = input.slice(next - dropped);
    dropped = next;
    return output;
  }

  return { push, finish: () => push(new Float32Array(half)) };
}

function weigh(input: Float32Array, first: number, kernel: Float32Array = new Float32Array()): number {
  let sum = 0;
  for (let tap = 0; tap < kernel.length; tap++) sum += (input[first + tap] ?? 0) * (kernel[tap] ?? 0);
  return sum;
}

function lowPass(half: number, cutoff: number, shift: number): Float32Array {
  return Float32Array.from({ length: 2 * half }, (_, tap) => {
    const angle = Math.PI * (tap - half + 1 - shift);
    const blackman = 0.42 + 0.5 * Math.cos(angle / half) + 0.08 * Math.cos((2 * angle) / half);
    return blackman * (angle === 0 ? cutoff : Math.sin(angle * cutoff) / angle);
  });
}
