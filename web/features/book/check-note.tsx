import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { checkCovers } from '../../../schema/check';
import { counted } from '../../lib/figures';
import { useAuthor } from '../../lib/session';
import { siteQuery } from '../../lib/site';
import { Notice } from '../../ui/notice';

/** What was done to keep a model's prose true to her words. Absent where no model writes. */
export function CheckNote({ setAside }: { setAside: number }): ReactNode {
  const { language } = useAuthor();
  if (useQuery(siteQuery).data?.writer !== 'model') return null;
  return (
    <Notice title="Checked against what you said">
      <p>{checkCovers(language)} A check can miss things, so please read it through.</p>
      {setAside > 0 && (
        <p>
          {counted(setAside, 'passage stands', 'passages stand')} in your own words, because what the AI wrote did not
          pass.
        </p>
      )}
    </Notice>
  );
}
