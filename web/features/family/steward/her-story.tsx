import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Stewarded } from '../../../../schema/family';
import { refreshStory } from '../../../lib/query-client';
import { StewardedContext } from '../../../lib/session';
import { forgetStory } from './api';

/** A steward may be an author too. Both books use the same query keys, so neither may find the other's there. */
export function HerStory({ author, children }: { author: Stewarded; children: ReactNode }): ReactNode {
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
  return cleared && <StewardedContext value={author}>{children}</StewardedContext>;
}
