import { MAX_PHRASE_SECONDS, PHRASE_SAMPLE_RATE } from '../../schema/voice';
import { Refusal } from '../platform/refusal';

/** With room for a header. */
export const MAX_WAV_BYTES = MAX_PHRASE_SECONDS * PHRASE_SAMPLE_RATE * 2 + 1024;

const WINDOW = PHRASE_SAMPLE_RATE / 50;
/** About -60 dBFS: far below the softest voice, since a phrase wrongly called silent is never written down. */
const SILENT_LEVEL = 32;

/** The samples of a phrase. Refuses anything but the one format that the recorder sends. */
export function readWav(wav: Uint8Array): Int16Array {
  if (wav.length === 0) throw new Refusal('invalid_input', 'The upload is empty: there is no sound in it.');
  const bytes = Buffer.from(wav.buffer, wav.byteOffset, wav.length);
  const tag = (at: number): string => bytes.toString('latin1', at, at + 4);
  const chunks = new Map<string, Buffer>();
  for (let at = 12; tag(0) === 'RIFF' && tag(8) === 'WAVE' && at + 8 <= bytes.length && !chunks.has('data'); ) {
    const size = bytes.readUInt32LE(at + 4);
    chunks.set(tag(at), bytes.subarray(at + 8, at + 8 + size));
    at += 8 + size + (size % 2);
  }
  const format = chunks.get('fmt ');
  const data = chunks.get('data');
  const isOurs =
    format &&
    format.length >= 16 &&
    format.readUInt16LE(0) === 1 &&
    format.readUInt16LE(2) === 1 &&
    format.readUInt32LE(4) === PHRASE_SAMPLE_RATE &&
    format.readUInt16LE(14) === 16;
  if (!isOurs || !data) {
    throw new Refusal('invalid_input', 'This is not sound we can write down: send a 16-bit mono WAV at 16 kHz.');
  }
  if (data.length < 2) throw new Refusal('invalid_input', 'The WAV is empty: there is no sound in it.');
  return new Int16Array(new Uint8Array(data).buffer, 0, data.length >> 1);
}

/** Measured about each window's mean, because a dead microphone may rest away from zero. */
export function isSilent(samples: Int16Array): boolean {
  for (let at = 0; at < samples.length; at += WINDOW) {
    const window = samples.subarray(at, at + WINDOW);
    const mean = window.reduce((total, sample) => total + sample, 0) / window.length;
    const power = window.reduce((total, sample) => total + (sample - mean) ** 2, 0) / window.length;
    if (power > SILENT_LEVEL ** 2) return false;
  }
  return true;
}
