import type { ChapterId } from '../../schema/book';
import type { Arrangement } from '../../schema/editing';
import { isStageId, STAGE_IDS } from '../../schema/stages';

/** A chapter, and after it any that she has joined to it. Each keeps its stories and its title, so a join can be undone. */
export type Parts = [ChapterId, ...ChapterId[]];

export const isChapterId = (name: string): name is ChapterId => isStageId(name) || name.startsWith('own-');

/** Her chapters in order. A chapter that holds stories is never missing from it. */
export function outlineOf({ outline = '', order }: Arrangement): Parts[] {
  const listed = outline.split(' ').flatMap((chapter) => (chapter ? [chapter.split('+') as Parts] : []));
  const others = [...new Set([...STAGE_IDS, ...Object.keys(order).filter(isChapterId)])];
  return [...listed, ...others.filter((id) => !listed.flat().includes(id)).map((id): Parts => [id])];
}

export function withOutline(arrangement: Arrangement, chapters: Parts[]): Arrangement {
  return { ...arrangement, outline: chapters.map((parts) => parts.join('+')).join(' ') };
}
