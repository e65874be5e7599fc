import { PHRASE_SAMPLE_RATE } from '../../../../schema/voice';

const HEADER_BYTES = 44;

/** Wraps mono samples as a WAV file. */
export function toWav(samples: Int16Array, sampleRate = PHRASE_SAMPLE_RATE): Uint8Array<ArrayBuffer> {
  const wav = new Uint8Array(HEADER_BYTES + samples.byteLength);
  const view = new DataView(wav.buffer);
  const text = new TextEncoder();
  wav.set(text.encode('RIFF'), 0);
  view.setUint32(4, wav.length - 8, true);
  wav.set(text.encode('WAVEfmt '), 8);
  view.setUint32(16, 16, true); // size of the format chunk
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // channels
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate * 2, true); // bytes a second
  view.setUint16(32, 2, true); // bytes a sample
  view.setUint16(34, 16, true); // bits a sample
  wav.set(text.encode('data'), 36);
  view.setUint32(40, samples.byteLength, true);
  wav.set(new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength), HEADER_BYTES);
  return wav;
}
