import { m } from '#messages';
import { SOUND } from '../../schema/voice';
import { Refusal } from '../platform/refusal';

/** MPEG-2 layer III, 48 kbit/s, 24 kHz, mono. Followed by zeros, it is a frame of silence. */
const HEADER = [0xff, 0xf3, 0x64, 0xc0];
/** The bits that fix a frame's length and time. The others are the encoder's business. */
const FIXED_BITS = [0xff, 0xfe, 0xfe, 0xc0];

export function requireFrames(sound: Uint8Array): void {
  if (sound.length === 0) throw new Refusal('invalid_input', m.recordings_upload_is_empty());
  for (let at = 0; at < sound.length; at += SOUND.frameBytes) {
    const isFrame = HEADER.every((byte, index) => (((sound[at + index] ?? 0) ^ byte) & (FIXED_BITS[index] ?? 0)) === 0);
    if (!isFrame || at + SOUND.frameBytes > sound.length) {
      throw new Refusal('invalid_input', m.recordings_mp3_this_is_not());
    }
  }
}

/** These bytes of an endless silent take. */
export function silence(start: number, end: number): Uint8Array {
  return new Uint8Array(end - start).map((_, index) => HEADER[(start + index) % SOUND.frameBytes] ?? 0);
}

/** How loud each frame is, roughly and without decoding it: at a constant bitrate, its global gain follows the sound. */
export async function loudnessOfFrames(sound: AsyncIterable<Uint8Array>): Promise<number[]> {
  const gains: number[] = [];
  let held = Buffer.alloc(0);
  for await (const chunk of sound) {
    for (held = Buffer.concat([held, chunk]); held.length >= SOUND.frameBytes; held = held.subarray(SOUND.frameBytes)) {
      // After the header and 9 other bits: 12 for the length of its data, 9 for its count of large values, 8 for its gain.
      const fields = held.readUInt32BE(5);
      gains.push(((fields >>> 10) & 0x1ff) === 0 ? 0 : (fields >>> 2) & 0xff);
    }
  }
  return gains;
}
