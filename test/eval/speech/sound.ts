import { execFileSync } from 'node:child_process';

/** All the evaluation's sound is mono floats at a microphone's rate. */
export const RATE = 48_000;
const RAW = ['-f', 'f32le', '-ac', '1', '-ar', String(RATE)];

const ffmpeg = (words, input?) =>
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...words], { input, maxBuffer: 2 ** 30 });

export const decode = (...input) => new Float32Array(new Uint8Array(ffmpeg([...input, ...RAW, '-'])).buffer);

export function writeWav(samples, path) {
  ffmpeg([...RAW, '-i', '-', '-bitexact', path], Buffer.from(samples.buffer));
  return path;
}

export const quiet = (seconds) => new Float32Array(Math.round(seconds * RATE));

export function joined(pieces) {
  const bytes = Buffer.concat(pieces.map((piece) => Buffer.from(piece.buffer, piece.byteOffset, piece.byteLength)));
  return new Float32Array(new Uint8Array(bytes).buffer);
}

export function seeded(seed) {
  let state = seed * 7919;
  return () => {
    state = (state * 16_807) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const power = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length;

export function noise(color, seconds, seed) {
  const samples = decode('-f', 'lavfi', '-i', `anoisesrc=color=${color}:duration=${seconds + 1}:seed=${seed}`);
  const size = Math.sqrt(power(samples));
  return samples.slice(0, Math.round(seconds * RATE)).map((sample) => sample / size);
}

/** Pink noise and mains hum, 15 dB below the recording's own level. */
function overRoomNoise(samples) {
  const size = Math.sqrt(power(samples)) * 10 ** (-15 / 20);
  const room = noise('pink', samples.length / RATE, 1);
  const hum = (at) => Math.sin((2 * Math.PI * 60 * at) / RATE) + Math.sin((2 * Math.PI * 120 * at) / RATE);
  return samples.map((sample, at) => sample + size * (0.9 * room[at] + 0.44 * hum(at)));
}

export const CONDITIONS = {
  'as is': (samples) => samples,
  '20 dB quieter': (samples) => samples.map((sample) => sample / 10),
  'over room noise': overRoomNoise,
};
