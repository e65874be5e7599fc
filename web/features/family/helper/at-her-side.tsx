import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import type { Helped } from '../../../../schema/family';
import { HelpedContext, seatOf } from '../../answering/uploads/seat';
import { UploadNotice } from '../../answering/uploads/upload-notice';
import { forgetStory } from '../steward/api';
import { keepSending } from './api';

/** A helper may be an author too. Both stories use the same query keys, so neither may find the other's there. */
export function AtHerSide({ author, children }: { author: Helped; children: ReactNode }): ReactNode {
  const [cleared, setCleared] = useState(false);
  useLayoutEffect(() => {
    forgetStory();
    setCleared(true);
    return forgetStory;
  }, []);
  const seat = seatOf(author);
  useEffect(() => keepSending(seat), [seat]);
  return (
    cleared && (
      <HelpedContext value={author}>
        {children}
        <UploadNotice />
      </HelpedContext>
    )
  );
}
