import { m } from '#messages';
import { MAX_PHRASE_SECONDS, PHRASE_SAMPLE_RATE } from '../../schema/voice';
import { Refusal } from '../platform/refusal';

/** With room for a header. */
export const MAX_WAV_BYTES = MAX_PHRASE_SECONDS * PHRASE_SAMPLE_RATE * 2 + 1024;

const WINDOW = PHRASE_SAMPLE_RATE / 50;
/** About -60 dBFS. Below it, a sound that never stands out from its own background is only the room. */
const FAINT = 32;
/** About -20 dBFS, for the loud part of a phrase. Voice detectors pass over a voice that is much softer. */
const SPEAKING_LEVEL = 3000;
const FULL_SCALE = 32_767;

/** The samples of a 16-bit mono WAV. Null for anything else. */
export function readWav(wav: Uint8Array): { sampleRate: number; data: Buffer } | null {
  const bytes = Buffer.from(wav.buffer, wav.byteOffset, wav.length);
  const tag = (at: number): string => bytes.toString('latin1', at, at + 4);
  const chunks = new Map<string, Buffer>();
  for (let at = 12; tag(0) === 'RIFF' && tag(8) === 'WAVE' && at + 8 <= bytes.length && !chunks.has('data'); ) {
    const size = bytes.readUInt32LE(at + 4);
    chunks.set(tag(at), bytes.subarray(at + 8, at + 8 + size));
    at += 8 + size + (size % 2);
  }
  const [format, data] = [chunks.get('fmt '), chunks.get('data')];
  if (!format || !data || format.length < 16) return null;
  const isPlain = format.readUInt16LE(0) === 1 && format.readUInt16LE(2) === 1 && format.readUInt16LE(14) === 16;
  return isPlain ? { sampleRate: format.readUInt32LE(4), data } : null;
}

/** The bytes of a phrase's samples. Refuses anything but the one format that the recorder sends. */
function findSamples(wav: Uint8Array): Buffer {
  if (wav.length === 0) throw new Refusal('invalid_input', m.recordings_upload_is_empty());
  const { sampleRate, data } = readWav(wav) ?? {};
  if (sampleRate !== PHRASE_SAMPLE_RATE || !data) {
    throw new Refusal('invalid_input', m.recordings_wav_this_is_not());
  }
  if (data.length < 2) throw new Refusal('invalid_input', m.recordings_wav_wav_is_empty());
  return data;
}

/** Measured about each window's mean, because a dead microphone may rest away from zero. Quietest first. */
function levelsOf(samples: Int16Array): Float64Array {
  return Float64Array.from({ length: Math.ceil(samples.length / WINDOW) }, (_, index) => {
    const window = samples.subarray(index * WINDOW, (index + 1) * WINDOW);
    const mean = window.reduce((total, sample) => total + sample, 0) / window.length;
    return Math.sqrt(window.reduce((total, sample) => total + (sample - mean) ** 2, 0) / window.length);
  }).sort();
}

export interface PhraseSound {
  /** Brought up to speaking level, if it was soft. */
  wav: Uint8Array;
  seconds: number;
  silent: boolean;
}

export function readPhrase(given: Uint8Array): PhraseSound {
  const data = findSamples(given);
  const samples = new Int16Array(new Uint8Array(data).buffer, 0, data.length >> 1);
  const levels = levelsOf(samples);
  const levelAt = (share: number): number => levels[Math.floor((levels.length - 1) * share)] ?? 0;
  const phrase = {
    wav: given,
    seconds: samples.length / PHRASE_SAMPLE_RATE,
    silent: levelAt(1) < FAINT && levelAt(1) < 2 * Math.max(1, levelAt(0.05)),
  };
  // A knock on the table may be clipped, but not the loudest syllables of a single word.
  const gain = Math.min(SPEAKING_LEVEL / levelAt(0.95), (4 * SPEAKING_LEVEL) / levelAt(0.99));
  if (phrase.silent || gain < 2 || !Number.isFinite(gain)) return phrase;

  const rest = samples.reduce((total, sample) => total + sample, 0) / samples.length;
  const louder = samples.map((sample) => Math.max(-FULL_SCALE, Math.min(FULL_SCALE, (sample - rest) * gain)));
  const wav = Uint8Array.from(given);
  wav.set(new Uint8Array(louder.buffer), data.byteOffset - given.byteOffset);
  return { ...phrase, wav };
}
