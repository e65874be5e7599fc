import type { ReactNode } from 'react';
import type { BookSoFar } from '../../../../schema/editing';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { changes, useChange } from './api';

export function LeftOut({ stories }: { stories: BookSoFar['leftOut'] }): ReactNode {
  const returning = useChange();
  return (
    <div aria-live="polite" className="space-y-3">
      {stories.length === 0 && <p className="text-faded">You have not left any story out.</p>}
      {stories.map(({ answerId, opening }) => (
        <div key={answerId} className="flex flex-wrap items-center gap-3">
          <p className="her-words flex-1 basis-[13rem]">{opening} …</p>
          <Button
            size="small"
            disabled={returning.isPending}
            onPress={() => returning.mutate(() => changes.putBack(answerId))}
          >
            Put Back
          </Button>
        </div>
      ))}
      {returning.isError && <FailureNotice title="We could not put it back" error={returning.error} />}
    </div>
  );
}
