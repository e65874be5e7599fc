// docx keeps some forty bytes of objects for each letter. So it makes the file around her text, which is poured in afterwards.

import { Paragraph } from 'docx';
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { runsLeftward } from '../typography';
import { escaped } from '../xml';
import type { Pictures } from './pictures';

const DOCUMENT = 'word/document.xml';
const RELATIONSHIPS = 'word/_rels/document.xml.rels';
/** A chapter's last paragraph also holds the settings of its section, which are kept. */
const PLACE = /<w:p><w:pPr><w:pStyle w:val="Pour"\/>(.*?)<\/w:pPr><\/w:p>/;

export type StyledText = [style: string, text: string, language?: string];

/** Stands in the document for one run of paragraphs. */
export const placeToPour = (): Paragraph => new Paragraph({ style: 'Pour' });

function paragraphXml([style, text, language]: StyledText, settings: string): string {
  const tagged = language ? `<w:rPr><w:lang w:val="${escaped(language)}"/></w:rPr>` : '';
  const lines = escaped(text)
    .split('\n')
    .map((line) => `<w:t xml:space="preserve">${line}</w:t>`);
  return `<w:p><w:pPr><w:pStyle w:val="${style}"/><w:widowControl/>${runsLeftward(text) ? '<w:bidi/>' : ''}${settings}</w:pPr><w:r>${tagged}${lines.join('<w:br/>')}</w:r></w:p>`;
}

/** Fills a file's places with `runs`, in order. Each picture is fetched only when its turn comes. */
export async function* pour(
  file: Uint8Array,
  runs: Iterable<StyledText[]>,
  pictures: Pictures,
): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, bytes] of Object.entries(unzipSync(file))) {
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    if (name === RELATIONSHIPS) entry.push(strToU8(pictures.listedIn(strFromU8(bytes))), true);
    else if (name !== DOCUMENT) entry.push(bytes, true);
    else {
      const around = pictures.drawnIn(strFromU8(bytes)).split(PLACE);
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
  for (const [path, picture] of pictures.files) {
    const entry = new ZipPassThrough(`word/${path}`);
    zip.add(entry);
    entry.push(await picture.bytes(), true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}
