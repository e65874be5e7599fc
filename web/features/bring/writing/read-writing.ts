import { MAX_DOCUMENT_BYTES } from '../../../../schema/bring';
import { MAX_STORY_CHARACTERS } from '../../../../schema/limits';
import { ApiError } from '../../../lib/api-error';
import { cannotBring, type FoundWriting } from '../found';
import type { Block } from './blocks';
import { DAMAGED, EMPTY, NOT_LOADED, otherFormat, TOO_LARGE, TOO_LONG } from './refusals';
import { splitIntoStories } from './stories';
import { wordReader } from './word';

/** Each brings a large library with it, so it is fetched only for a file of its kind. */
const READERS = new Map<string, (file: File) => Promise<{ readBlocks(file: File): Promise<Block[]> }>>([
  ['docx', wordReader],
  ['doc', wordReader],
  ['odt', () => import('./odt')],
  ['pdf', () => import('./pdf')],
  ['txt', () => import('./text-file')],
  ['md', () => import('./text-file')],
  ['markdown', () => import('./text-file')],
]);
const OTHER_WRITING = ['rtf', 'rtfd', 'pages', 'wpd', 'wps', 'gdoc', 'epub', 'htm', 'html'];

const endingOf = (fileName: string): string => /\.([^.]+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';

/** Also true of writing that we cannot read, so that `readWriting` can say what to do with it. */
export function isWriting(fileName: string): boolean {
  return READERS.has(endingOf(fileName)) || OTHER_WRITING.includes(endingOf(fileName));
}

/** A document that holds only pictures gives one story with no text. */
export async function readWriting(file: File): Promise<FoundWriting[]> {
  const load = READERS.get(endingOf(file.name));
  if (!load) throw cannotBring(otherFormat(endingOf(file.name)));
  if (file.size > MAX_DOCUMENT_BYTES) throw cannotBring(TOO_LARGE);
  if (file.size === 0) throw cannotBring(EMPTY);
  const { readBlocks } = await load(file).catch((error: unknown) => {
    throw error instanceof ApiError ? error : new ApiError(0, { code: 'unreachable', message: NOT_LOADED });
  });
  const blocks = await readBlocks(file).catch((error: unknown) => {
    throw error instanceof ApiError ? error : cannotBring(DAMAGED);
  });
  if (blocks.reduce((sum, { text }) => sum + text.length, 0) > MAX_STORY_CHARACTERS) throw cannotBring(TOO_LONG);
  const stories = splitIntoStories(blocks);
  if (stories.length === 0) throw cannotBring(EMPTY);
  return stories;
}
