// docx keeps some forty bytes of objects for each letter. So it makes the file around her text, which is poured in afterwards.
import { Paragraph } from 'docx';
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate';

const DOCUMENT = 'word/document.xml';
const PLACE = /<w:p><w:pPr><w:pStyle w:val="Pour"\/><\/w:pPr>.*?<\/w:p>/;

export type StyledText = [style: string, text: string];

/** Stands in the document for one run of paragraphs. */
export const placeToPour = (): Paragraph => new Paragraph({ style: 'Pour' });

function paragraphXml([style, text]: StyledText): string {
  const escaped = text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const lines = escaped.split('\n').map((line) => `<w:t xml:space="preserve">${line}</w:t>`);
  return `<w:p><w:pPr><w:pStyle w:val="${style}"/><w:widowControl/></w:pPr><w:r>${lines.join('<w:br/>')}</w:r></w:p>`;
}

/** Fills a file's places with `runs`, in order. */
export function pour(file: Uint8Array, runs: StyledText[][]): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, bytes] of Object.entries(unzipSync(file))) {
    const entry = name.endsWith('.jpg') ? new ZipPassThrough(name) : new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    if (name !== DOCUMENT) entry.push(bytes, true);
    else {
      const around = strFromU8(bytes).split(PLACE);
      for (const [at, xml] of around.entries()) {
        entry.push(strToU8(xml + (runs[at] ?? []).map(paragraphXml).join('')), at === around.length - 1);
      }
    }
  }
  zip.end();
  return Buffer.concat(chunks);
}
