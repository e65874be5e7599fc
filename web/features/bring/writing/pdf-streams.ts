import { Unzlib } from 'fflate';
import { cannotBring } from '../found';
import { mayUnpackTo } from './limits';
import { UNPACKS_HUGE } from './refusals';

/** Unpacks to 16 MB at the very most. */
const STEP = 16_384;

/** pdf.js unpacks a stream whole, however large. So each deflated one is measured first. */
export function refuseIfHuge(bytes: Uint8Array): void {
  const most = mayUnpackTo(bytes.length);
  // One letter to a byte, so that places in it are places in the file.
  const letters = new TextDecoder('latin1').decode(bytes);
  const starts = /stream\r?\n/g;
  let total = 0;
  while (starts.test(letters)) {
    const start = starts.lastIndex;
    const end = letters.indexOf('endstream', start);
    if (end < 0) return;
    starts.lastIndex = end + 'endstream'.length;
    // Pictures are unpacked a page at a time, and let go.
    const isPicture = /\/Subtype\s*\/Image/.test(
      letters
        .slice(Math.max(0, start - 400), start)
        .split(' obj')
        .at(-1) ?? '',
    );
    let size = isPicture ? 0 : total;
    const stream = new Unzlib((chunk) => {
      size += chunk.length;
    });
    const limit = isPicture ? mayUnpackTo(Number.POSITIVE_INFINITY) : most;
    try {
      for (let at = start; at < end && size <= limit; at += STEP)
        stream.push(bytes.subarray(at, Math.min(end, at + STEP)));
    } catch {
      // It is not deflated, or it is encrypted.
    }
    if (size > limit) throw cannotBring(UNPACKS_HUGE);
    if (!isPicture) total = size;
  }
}
