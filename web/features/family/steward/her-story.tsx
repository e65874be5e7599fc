import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Author } from '../../../../schema/accounts';
import { refreshStory } from '../../../lib/query-client';
import { AuthorContext } from '../../../lib/session';
import { forgetStory } from './api';

/** A steward may be an author too. Both books use the same query keys, so neither may find the other's there. */
export function HerStory({ author, children }: { author: Author & { stamp: string }; children: ReactNode }): ReactNode {
  const [cleared, setCleared] = useState(false);
  useLayoutEffect(() => {
    forgetStory();
    setCleared(true);
    return forgetStory;
  }, []);
  const seen = useRef(author.stamp);
  useEffect(() => {
    if (seen.current !== author.stamp) void refreshStory();
    seen.current = author.stamp;
  }, [author.stamp]);
  return cleared && <AuthorContext value={author}>{children}</AuthorContext>;
}
