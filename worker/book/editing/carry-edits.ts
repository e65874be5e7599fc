import type { Paragraph } from '../../../schema/book';

/**
 * She has changed an answer since editing its story. The story starts again from the new answer, and each edit takes
 * the place of the paragraph it replaced. One whose paragraph has gone is kept at the end, for her to settle.
 */
export function carryEdits(edited: Paragraph[], anew: Paragraph[]): Paragraph[] {
  const edits = new Set(edited.filter((paragraph) => paragraph.writer === 'author'));
  const carried = anew.map((paragraph) => {
    const edit = [...edits].find(({ replaces, text }) => replaces === paragraph.text || text === paragraph.text);
    return edit && edits.delete(edit) ? edit : paragraph;
  });
  return [...carried, ...[...edits].filter((edit) => edit.text !== '')];
}
