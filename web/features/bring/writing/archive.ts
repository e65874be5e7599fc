import JSZip from 'jszip';
import { cannotBring } from '../found';
import { mayUnpackTo } from './limits';
import { UNPACKS_HUGE } from './refusals';

declare module 'jszip' {
  interface JSZipObject {
    internalStream(type: 'uint8array'): JSZipStreamHelper<Uint8Array>;
  }
}

/** Opens a .docx or an .odt. A zip's directory can lie about sizes, so what comes out is counted, and thrown away. */
export async function openArchive(bytes: ArrayBuffer): Promise<JSZip> {
  const zip = await JSZip.loadAsync(bytes);
  let left = mayUnpackTo(bytes.byteLength);
  for (const entry of zip.filter((_, { dir }) => !dir)) {
    await new Promise<void>((resolve, reject) => {
      const stream = entry.internalStream('uint8array');
      stream.on('data', (chunk) => {
        left -= chunk.length;
        if (left >= 0) return;
        stream.pause();
        reject(cannotBring(UNPACKS_HUGE));
      });
      stream.on('error', reject).on('end', resolve).resume();
    });
  }
  return zip;
}
