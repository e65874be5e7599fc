import { m } from '#messages';
import { PHOTO_SIZES, type PhotoSize } from '../../schema/book';
import { MAX_PHOTO_BYTES } from '../../schema/photos';
import { Refusal } from '../platform/refusal';

export interface Jpeg {
  bytes: Uint8Array;
  width: number;
  height: number;
}

interface Segment {
  marker: number;
  /** From the marker on. A scan's includes its picture data. */
  bytes: Buffer;
}

// The markers of ITU-T T.81, table B.1.
const START = 0xd8;
const END = 0xd9;
const SCAN = 0xda;
const HUFFMAN_TABLE = 0xc4;
const QUANTIZATION_TABLE = 0xdb;
const RESTART_INTERVAL = 0xdd;
const BASELINE = 0xc0;
const PROGRESSIVE = 0xc2;
const APP14 = 0xee;
const DRAWN = [BASELINE, PROGRESSIVE, HUFFMAN_TABLE, QUANTIZATION_TABLE, RESTART_INTERVAL, SCAN];

/** Says only "JFIF 1.1, square pixels", which some word processors look for. */
const OPENING = Buffer.from('ffd8ffe000104a46494600010100000100010000', 'hex');
const ADOBE_SEGMENT_BYTES = 16;

const refusal = (why: string): Refusal => new Refusal('invalid_input', why);
const damaged = (): Refusal => refusal(m.refused_photo_damaged());

/** Inside a scan, FF is followed by 00 or by a restart marker. Anything else ends it. */
function endOfScan(file: Buffer, from: number): number {
  for (let at = file.indexOf(0xff, from); at >= 0; at = file.indexOf(0xff, at + 1)) {
    const next = file[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) {
      if (at === from) break;
      return at;
    }
  }
  throw damaged();
}

function segmentsOf(file: Buffer): Segment[] {
  if (file[0] !== 0xff || file[1] !== START) throw refusal(m.refused_photo_not_jpeg());
  const segments: Segment[] = [];
  for (let at = 2; file[at] === 0xff; ) {
    const marker = file[at + 1];
    if (marker === END) return segments;
    if (marker === undefined || at + 4 > file.length) break;
    if (marker === 0xff) {
      at += 1;
      continue;
    }
    const headerEnd = at + 2 + file.readUInt16BE(at + 2);
    if (headerEnd < at + 4) break;
    const end = marker === SCAN ? endOfScan(file, headerEnd) : headerEnd;
    segments.push({ marker, bytes: file.subarray(at, end) });
    at = end;
  }
  throw damaged();
}

/** Adobe's segment is kept because it says how the colors are coded, and has no room for anything else. */
function isNeeded({ marker, bytes }: Segment): boolean {
  if (marker !== APP14) return DRAWN.includes(marker);
  return bytes.length === ADOBE_SEGMENT_BYTES && bytes.toString('latin1', 4, 9) === 'Adobe';
}

/**
 * Checks that a file is a JPEG that a PDF can hold as it is, and gives it back with only the picture in it:
 * no EXIF, location, comments, thumbnails or trailing data. The pixels themselves are not decoded.
 */
export function cleanJpeg(file: Uint8Array, size: PhotoSize): Jpeg {
  if (file.length > MAX_PHOTO_BYTES[size]) {
    throw new Refusal('too_large', m.refused_photo_bytes({ size, maxPhotoBytes: MAX_PHOTO_BYTES[size] / 1000 }));
  }
  const segments = segmentsOf(Buffer.from(file.buffer, file.byteOffset, file.length)).filter(isNeeded);
  const [frame, another] = segments.filter(({ marker }) => marker === BASELINE || marker === PROGRESSIVE);
  if (!frame) throw refusal(m.refused_photo_encoding());

  const firstScan = segments.findIndex(({ marker }) => marker === SCAN);
  const beforeScan = segments.slice(0, Math.max(0, firstScan));
  const has = (table: number): boolean => beforeScan.some(({ marker }) => marker === table);
  const channels = frame.bytes[9] ?? 0;
  const whole = has(frame.marker) && has(QUANTIZATION_TABLE) && has(HUFFMAN_TABLE);
  if (another || !whole || frame.bytes.length !== 10 + 3 * channels) throw damaged();
  if (frame.bytes[4] !== 8 || (channels !== 1 && channels !== 3)) {
    throw refusal(m.refused_photo_colors());
  }

  const [height, width] = [frame.bytes.readUInt16BE(5), frame.bytes.readUInt16BE(7)];
  if (width === 0 || height === 0) throw damaged();
  if (Math.max(width, height) > PHOTO_SIZES[size]) {
    throw refusal(m.refused_photo_pixels({ size, pixels: PHOTO_SIZES[size] }));
  }
  const bytes = Buffer.concat([OPENING, ...segments.map((segment) => segment.bytes), Uint8Array.of(0xff, END)]);
  // A copy of its own: pdf-lib reads a JPEG from the start of the underlying buffer.
  return { bytes: new Uint8Array(bytes), width, height };
}
