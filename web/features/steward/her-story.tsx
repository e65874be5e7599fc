import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Author } from '../../../schema/accounts';
import { AuthorContext } from '../../lib/session';
import { forgetStory } from './api';

/** A steward may be an author too. Both books use the same query keys, so neither may find the other's there. */
export function HerStory({ author, children }: { author: Author; children: ReactNode }): ReactNode {
  const [cleared, setCleared] = useState(false);
  useLayoutEffect(() => {
    forgetStory();
    setCleared(true);
    return forgetStory;
  }, []);
  return cleared && <AuthorContext value={author}>{children}</AuthorContext>;
}
