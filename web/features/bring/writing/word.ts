// A Word file is told by its first bytes, since .doc and .docx are often renamed to each other.
import { cannotBring } from '../found';
import type { Block } from './blocks';
import { DAMAGED, otherFormat } from './refusals';

export async function wordReader(file: File): Promise<{ readBlocks(file: File): Promise<Block[]> }> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 5).arrayBuffer()));
  if (start.startsWith('PK')) return import('./docx');
  if (start.startsWith('\xd0\xcf\x11\xe0')) return import('./old-word');
  throw cannotBring(start === '{\\rtf' ? otherFormat('rtf') : DAMAGED);
}
