// An ID3v2.3 tag (id3.org/id3v2.3.0) with chapter marks (id3.org/id3v2-chapters-1.0).

export interface Picture {
  type: 'image/jpeg' | 'image/png';
  bytes: Uint8Array;
}

/** In seconds. */
export interface Mark {
  title: string;
  start: number;
  end: number;
}

export interface Label {
  title: string;
  album: string;
  author: string;
  /** Such as "2/7". */
  track?: string;
  cover: Picture;
  marks: Mark[];
}

const [LATIN_1, UTF_16] = [0, 1];
const FRONT_COVER = 3;
const [ORDERED, TOP_LEVEL] = [1, 2];
/** A table counts its entries in one byte. */
const MOST_IN_TABLE = 255;
const NO_BYTE_OFFSET = 0xffffffff;

const ended = (name: string): Buffer => Buffer.from(`${name}\0`, 'latin1');
const milliseconds = (seconds: number): number => Math.round(seconds * 1000);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function frame(id: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(id), uint32(body.length), Buffer.alloc(2), body]);
}

/** A NUL would end the text early. */
function text(id: string, value: string): Buffer {
  return frame(id, Buffer.of(UTF_16), Buffer.from(`\ufeff${value.replaceAll('\0', '')}`, 'utf16le'));
}

function tables(id: string, entries: string[], flags: number): Buffer[] {
  if (entries.length <= MOST_IN_TABLE)
    return [frame('CTOC', ended(id), Buffer.of(flags, entries.length), ...entries.map(ended))];
  const inner = Map.groupBy(entries, (_, index) => `${id}-${Math.floor(index / MOST_IN_TABLE)}`);
  return [
    ...tables(id, [...inner.keys()], flags),
    ...[...inner].flatMap(([name, some]) => tables(name, some, ORDERED)),
  ];
}

export function id3Tag({ title, album, author, track, cover, marks }: Label): Uint8Array {
  const idOf = (index: number): string => `ch${index}`;
  const chapters = marks.map((mark, index) => {
    const span = [milliseconds(mark.start), milliseconds(mark.end), NO_BYTE_OFFSET, NO_BYTE_OFFSET];
    return frame('CHAP', ended(idOf(index)), ...span.map(uint32), text('TIT2', mark.title));
  });
  const frames = Buffer.concat([
    text('TIT2', title),
    text('TALB', album),
    text('TPE1', author),
    text('TCON', 'Audiobook'),
    text('TLEN', String(milliseconds(marks.at(-1)?.end ?? 0))),
    ...(track ? [text('TRCK', track)] : []),
    frame('APIC', Buffer.of(LATIN_1), ended(cover.type), Buffer.of(FRONT_COVER), ended(''), cover.bytes),
    ...tables('toc', [...marks.keys()].map(idOf), TOP_LEVEL | ORDERED),
    ...chapters,
  ]);
  // Only the tag's own size is written seven bits to a byte.
  const size = [21, 14, 7, 0].map((shift) => (frames.length >> shift) & 0x7f);
  return Buffer.concat([Buffer.from('ID3'), Buffer.of(3, 0, 0, ...size), frames]);
}
