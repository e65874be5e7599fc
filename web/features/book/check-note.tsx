import type { ReactNode } from 'react';
import { m } from '#messages';
import { checkCovers } from '../../../schema/check';
import { useBookOwner } from '../../lib/session';
import { Notice } from '../../ui/notice';

/** What was done to keep a model's prose true to her words. Absent if the book has none. */
export function CheckNote({ setAside, checked }: { setAside: number; checked: number }): ReactNode {
  const { language } = useBookOwner();
  if (setAside + checked === 0) return null;
  return (
    <Notice title={m.check_note_checked_against_what()}>
      {checked > 0 && <p>{m.check_note_ai_wrote_story({ count: checked, checkCovers: checkCovers(language) })}</p>}
      {setAside > 0 && <p>{m.check_note_passage_stands_in({ count: setAside })}</p>}
    </Notice>
  );
}
