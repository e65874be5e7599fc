// docx keeps some forty bytes of objects for each letter. So it makes the file around her text and photos, which are poured in afterwards.

import { Paragraph } from 'docx';
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { PhotoSource } from '../../../schema/book';
import { runsLeftward } from '../typography';

const DOCUMENT = 'word/document.xml';
/** A chapter's last paragraph also holds the settings of its section, which are kept. */
const PLACE = /<w:p><w:pPr><w:pStyle w:val="Pour"\/>(.*?)<\/w:pPr><\/w:p>/;

export type StyledText = [style: string, text: string];

/** Stands in the document for one run of paragraphs. */
export const placeToPour = (): Paragraph => new Paragraph({ style: 'Pour' });

/** Stands in the document for a photo's bytes. */
export const placeForPhoto = (id: string): Uint8Array => strToU8(id);

function paragraphXml([style, text]: StyledText, settings: string): string {
  const escaped = text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const lines = escaped.split('\n').map((line) => `<w:t xml:space="preserve">${line}</w:t>`);
  return `<w:p><w:pPr><w:pStyle w:val="${style}"/><w:widowControl/>${runsLeftward(text) ? '<w:bidi/>' : ''}${settings}</w:pPr><w:r>${lines.join('<w:br/>')}</w:r></w:p>`;
}

/** Fills a file's places with `runs`, in order. Each photo is fetched only when its turn comes. */
export async function* pour(
  file: Uint8Array,
  runs: Iterable<StyledText[]>,
  photos?: PhotoSource,
): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, bytes] of Object.entries(unzipSync(file))) {
    const isPhoto = name.endsWith('.jpg');
    const entry = isPhoto ? new ZipPassThrough(name) : new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    if (isPhoto) entry.push((await photos?.(strFromU8(bytes), 'medium')) ?? new Uint8Array(), true);
    else if (name !== DOCUMENT) entry.push(bytes, true);
    else {
      const around = strFromU8(bytes).split(PLACE);
      for (const run of runs) {
        const [before, settings = ''] = around.splice(0, 2);
        entry.push(
          strToU8(before + run.map((one, at) => paragraphXml(one, at === run.length - 1 ? settings : '')).join('')),
        );
      }
      entry.push(strToU8(around.join('')), true);
    }
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}
