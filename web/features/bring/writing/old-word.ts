import {
  MAX_OLD_WORD_BYTES,
  NOTE_PLACE,
  type OldWord,
  oldWordTooLarge,
  PICTURE_PLACE,
} from '../../../../schema/old-word';
import { api, json, within } from '../../../lib/api';
import { cannotBring } from '../found';
import { type Block, noteMark, tableRow } from './blocks';
import { LOCKED } from './refusals';

/** Everything in the container begins at a multiple of this. */
const STEP = 64;
const LOCKED_DOCX = 'EncryptedPackage';

/** A locked .docx is wrapped in the old container. A locked .doc has a flag in its header. */
function isLocked(bytes: ArrayBuffer): boolean {
  const view = new DataView(bytes);
  for (let at = 0; at + STEP <= bytes.byteLength; at += STEP) {
    if ([...LOCKED_DOCX].every((letter, place) => view.getUint16(at + 2 * place, true) === letter.charCodeAt(0)))
      return true;
    const isHeader =
      view.getUint16(at, true) === 0xa5ec && view.getUint8(at + 3) <= 1 && view.getUint16(at + 12, true) === 0xbf;
    if (isHeader && view.getUint8(at + 11) & 1) return true;
  }
  return false;
}

const withoutPlaces = (text: string): string => text.replaceAll(NOTE_PLACE, '').replaceAll(PICTURE_PLACE, '');

function blocksOf({ body, boxes, footnotes, endnotes, pictures: encoded }: OldWord): Block[] {
  const notes = [...footnotes, ...endnotes].map((note, at) => `${noteMark(at + 1)} ${withoutPlaces(note).trim()}`);
  const pictures = encoded.map(
    ({ type, base64 }) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type }),
  );
  const count = (text: string, place: string): number => text.split(place).length - 1;
  // A place does not say what belongs in it. Where that is in doubt, the notes or pictures go at the end.
  const placesNotes = count(body, NOTE_PLACE) === notes.length && (footnotes.length === 0 || endnotes.length === 0);
  const placesPictures = count(body, PICTURE_PLACE) === pictures.length;
  let noteCount = 0;
  const paragraph = (text: string): Block => ({
    kind: 'paragraph',
    text: withoutPlaces(placesNotes ? text.replaceAll(NOTE_PLACE, () => noteMark(++noteCount)) : text),
    notes: notes.splice(0, placesNotes ? count(text, NOTE_PLACE) : 0),
    pictures: pictures.splice(0, placesPictures ? count(text, PICTURE_PLACE) : 0),
  });
  const blocks = `${body}\n${boxes}`
    .split('\n')
    .flatMap((line) =>
      /\t.+\t$/.test(line) ? tableRow(line.split('\t').map((cell) => [paragraph(cell)])) : paragraph(line),
    );
  return [...blocks, { kind: 'paragraph', text: '', notes, pictures }];
}

/** The library for .doc needs Node, so the server reads it. It gives no styles, bullets or list numbers. */
export async function readBlocks(file: File): Promise<Block[]> {
  if (isLocked(await file.arrayBuffer())) throw cannotBring(LOCKED);
  if (file.size > MAX_OLD_WORD_BYTES) throw cannotBring(oldWordTooLarge());
  return blocksOf(await json(api.imports['old-word'].$post({}, { init: { body: file, signal: within(5) } })));
}
