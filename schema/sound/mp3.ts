import { Mp3Encoder } from '@breezystack/lamejs';
import { SOUND } from '../voice';

export interface FrameEncoder {
  push(samples: Int16Array): Uint8Array<ArrayBuffer>;
  finish(): Uint8Array<ArrayBuffer>;
}

/**
 * Encodes with LAME (lame.sourceforge.io, LGPL) and gives only whole frames. This port writes no tags and keeps no bit
 * reservoir, so a frame can be decoded even if the one before it was lost.
 */
export function createFrameEncoder(): FrameEncoder {
  const lame = new Mp3Encoder(1, SOUND.sampleRate, (SOUND.bytesPerSecond * 8) / 1000);
  let held = new Uint8Array();

  function wholeFrames(encoded: Uint8Array): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(held.length + encoded.length);
    bytes.set(held);
    bytes.set(encoded, held.length);
    const whole = bytes.length - (bytes.length % SOUND.frameBytes);
    held = bytes.slice(whole);
    return bytes.slice(0, whole);
  }

  return { push: (samples) => wholeFrames(lame.encodeBuffer(samples)), finish: () => wholeFrames(lame.flush()) };
}
