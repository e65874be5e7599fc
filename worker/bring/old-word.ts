import BufferReader from 'word-extractor/lib/buffer-reader.js';
import AllocationTable from 'word-extractor/lib/ole-allocation-table.js';
import Container from 'word-extractor/lib/ole-compound-doc.js';
import Extractor from 'word-extractor/lib/word-ole-extractor.js';
import { m } from '#messages';
import { NOTE_PLACE, type OldWord, PICTURE_PLACE } from '../../schema/old-word';
import { Refusal } from '../platform/refusal';

/** A picture's record has a byte for its format and then this one, its length, one or two ids of 16 bytes, a tag, and the file. */
const RECORD = 0xf0;
const PICTURES = new Map<number | undefined, { type: string; start: Buffer }>([
  [0x1d, { type: 'image/jpeg', start: Buffer.from([0xff, 0xd8, 0xff]) }],
  [0x1e, { type: 'image/png', start: Buffer.from('\x89PNG', 'latin1') }],
]);

// The library's own would follow a damaged file's circle of sectors until the worker's memory ran out.
AllocationTable.prototype.getSecIdChain = function (this: AllocationTable, first) {
  const chain: number[] = [];
  for (let sector = first; sector >= 0; sector = this._table[sector] ?? -1) {
    if (chain.push(sector) > this._table.length) throw new Error('The sectors run in a circle');
  }
  return chain;
};

/** The library drops the first two, makes a paragraph of each line of verse, and prints an optional hyphen as "undefined". */
const MARKS = { '\x01': PICTURE_PLACE, '\x02': NOTE_PLACE, '\v': '\u2028', '\x1f': '\u00ad' };

class MarkKeeper extends Extractor {
  override buildDocument(): unknown {
    for (const piece of this._pieces)
      for (const [mark, kept] of Object.entries(MARKS)) piece.text = piece.text.replaceAll(mark, kept);
    return super.buildDocument();
  }
}

const notesIn = (text: string): string[] => text.split(NOTE_PLACE).filter((note) => note.trim());

function* picturesIn(stream: Buffer): Generator<OldWord['pictures'][number]> {
  for (let at = stream.indexOf(RECORD, 3); at >= 0; at = stream.indexOf(RECORD, at + 1)) {
    const { type, start } = PICTURES.get(stream[at - 1]) ?? {};
    const from = [at + 22, at + 38].find((place) => start?.equals(stream.subarray(place, place + start.length)));
    if (!type || from === undefined) continue;
    at = Math.min(stream.length, at + 5 + stream.readUInt32LE(at + 1));
    yield { type, base64: stream.toString('base64', from, at) };
  }
}

async function extract(bytes: Buffer): Promise<OldWord> {
  const [reader, extractor] = [new BufferReader(bytes), new MarkKeeper()];
  const document = await extractor.extract(reader);
  const container = new Container(reader);
  await container.read();
  const pictures: OldWord['pictures'] = [];
  // Pictures in the line of text are in the first, which may be absent. Floating ones are in the second.
  for (const name of ['Data', 'WordDocument']) {
    if (!container._rootStorage._dirEntry.streams[name]) continue;
    pictures.push(...picturesIn(await extractor.streamBuffer(container.stream(name))));
  }
  // Left to itself, the library straightens her quotation marks and dashes.
  const asTyped = { filterUnicode: false, includeHeadersAndFooters: false };
  return {
    body: document.getBody(asTyped),
    boxes: document.getTextboxes(asTyped),
    footnotes: notesIn(document.getFootnotes(asTyped)),
    endnotes: notesIn(document.getEndnotes(asTyped)),
    pictures,
  };
}

export function readOldWord(bytes: Uint8Array): Promise<OldWord> {
  return extract(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).catch(() => {
    throw new Refusal('invalid_input', m.refused_old_word_damaged());
  });
}
