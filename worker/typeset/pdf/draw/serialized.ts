import { Buffer } from 'node:buffer';
import {
  JpegEmbedder,
  type PDFContext,
  PDFCrossRefSection,
  PDFInvalidObject,
  type PDFObject,
  PDFRawStream,
  type PDFRef,
} from 'pdf-lib';

export type JpegSource = (photoId: string) => Promise<Uint8Array | null>;

/** The bytes past 127 tell programs that the file is not text. */
const HEADER = '%PDF-1.7\n%\xe2\xe3\xcf\xd3\n';
const CHUNK_BYTES = 1 << 18;

/** One white pixel, for a photo that was removed while the file was on its way. */
const BLANK = {
  Type: 'XObject',
  Subtype: 'Image',
  Width: 1,
  Height: 1,
  BitsPerComponent: 8,
  ColorSpace: 'DeviceGray',
  Length: 1,
};

const latin1 = (text: string): Uint8Array => Buffer.from(text, 'latin1');

function bytesOf(before: string, object: Pick<PDFObject, 'sizeInBytes' | 'copyBytesInto'>, after: string): Uint8Array {
  const bytes = Buffer.alloc(before.length + object.sizeInBytes() + after.length);
  bytes.write(before, 'latin1');
  bytes.write(after, before.length + object.copyBytesInto(bytes, before.length), 'latin1');
  return bytes;
}

/** The object as its bytes, in a tenth of the room that pdf-lib's maps take. Its class for unparsed bytes holds them. */
export function flattened(object: PDFObject): PDFObject {
  return PDFInvalidObject.of(bytesOf('', object, ''));
}

function objectBytes({ objectNumber }: PDFRef, object: PDFObject): Uint8Array {
  const opening = `${objectNumber} 0 obj\n`;
  if (!(object instanceof PDFRawStream)) return bytesOf(opening, object, '\nendobj\n');
  // pdf-lib would copy a stream a byte at a time.
  object.updateDict();
  return Buffer.concat([bytesOf(opening, object.dict, '\nstream\n'), object.contents, latin1('\nendstream\nendobj\n')]);
}

async function imageEntries(context: PDFContext, id: string, jpeg: Uint8Array): Promise<PDFObject> {
  // pdf-lib reads from the start of the underlying buffer.
  const image = await JpegEmbedder.for(jpeg.byteOffset === 0 ? jpeg : new Uint8Array(jpeg)).catch((cause) => {
    throw new Error(`Photo ${id} is not a JPEG that can be printed.`, { cause });
  });
  return context.obj({
    Type: 'XObject',
    Subtype: 'Image',
    Width: image.width,
    Height: image.height,
    BitsPerComponent: image.bitsPerComponent,
    ColorSpace: image.colorSpace,
    Filter: 'DCTDecode',
    Length: jpeg.length,
  });
}

/** Writes pdf-lib's objects and then the photos. Its own `save` would need every photo in memory, twice. */
export async function* serialized(
  context: PDFContext,
  photos: Map<string, PDFRef>,
  jpegOf: JpegSource,
): AsyncGenerator<Uint8Array> {
  const places: [PDFRef, number][] = [];
  let parts = [latin1(HEADER)];
  let offset = HEADER.length;
  let sent = 0;
  for (const ref of context.enumerateIndirectObjects().map(([one]) => one)) {
    const object = context.lookup(ref) as PDFObject;
    // So that a long book is not held twice.
    context.delete(ref);
    const bytes = objectBytes(ref, object);
    places.push([ref, offset]);
    parts.push(bytes);
    offset += bytes.length;
    if (offset - sent < CHUNK_BYTES) continue;
    yield Buffer.concat(parts);
    parts = [];
    sent = offset;
  }
  if (parts.length > 0) yield Buffer.concat(parts);

  for (const [id, ref] of photos) {
    const jpeg = await jpegOf(id);
    const entries = jpeg ? await imageEntries(context, id, jpeg) : context.obj(BLANK);
    const head = bytesOf(`${ref.objectNumber} 0 obj\n`, entries, '\nstream\n');
    places.push([ref, offset]);
    for (const bytes of [head, jpeg ?? Uint8Array.of(255), latin1('\nendstream\nendobj\n')]) {
      offset += bytes.length;
      yield bytes;
    }
  }

  const table = PDFCrossRefSection.create();
  for (const [ref, place] of places.sort(([a], [b]) => a.objectNumber - b.objectNumber)) table.addEntry(ref, place);
  const { Root, Info } = context.trailerInfo;
  const trailer = context.obj({ Size: context.largestObjectNumber + 1, Root, Info });
  yield bytesOf('', table, `trailer\n${trailer}\nstartxref\n${offset}\n%%EOF\n`);
}
