import type { ReactNode } from 'react';
import { checkCovers } from '../../../schema/check';
import { counted } from '../../lib/figures';
import { useBookOwner } from '../../lib/session';
import { Notice } from '../../ui/notice';

/** What was done to keep a model's prose true to her words. Absent if the book has none. */
export function CheckNote({ setAside, checked }: { setAside: number; checked: number }): ReactNode {
  const { language } = useBookOwner();
  if (setAside + checked === 0) return null;
  return (
    <Notice title="Checked against what you said">
      {checked > 0 && (
        <p>
          The AI wrote {counted(checked, 'story', 'stories')}. {checkCovers(language)} A check can miss things, so
          please read it through.
        </p>
      )}
      {setAside > 0 && (
        <p>
          {counted(setAside, 'passage stands', 'passages stand')} in your own words, because what the AI wrote did not
          pass.
        </p>
      )}
    </Notice>
  );
}
