import { chardet } from 'jschardet';
import { cannotBring } from '../found';
import type { Block } from './blocks';
import { plainBlocks } from './plain-text';
import { DAMAGED } from './refusals';

/** What Notepad and TextEdit save. Given rarer ones to choose from, the library misreads short notes. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252', 'windows-1251'];

export async function readBlocks(file: File): Promise<Block[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length });
  if (!encoding) throw cannotBring(DAMAGED);
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    // The library writes "utf-16-le" where browsers say "utf-16le".
    reader.readAsText(file, encoding.replace('-16-', '-16'));
  });
  return plainBlocks(text, { isMarkdown: !/\.txt$/i.test(file.name) });
}
