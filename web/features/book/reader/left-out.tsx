import type { ReactNode } from 'react';
import { m } from '#messages';
import type { BookSoFar } from '../../../../schema/editing';
import { shownQuestion } from '../../../../schema/stored-questions';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { changes, useChange } from './api';

export function LeftOut({ stories }: { stories: BookSoFar['leftOut'] }): ReactNode {
  const returning = useChange();
  return (
    <div aria-live="polite" className="space-y-3">
      {stories.length === 0 && <p className="text-faded">{m.left_out_you_have_not()}</p>}
      {stories.map(({ answerId, opening }) => (
        <div key={answerId} className="flex flex-wrap items-center gap-3">
          <p className="her-words flex-1 basis-[13rem]">{shownQuestion(opening)} …</p>
          <Button
            size="small"
            disabled={returning.isPending}
            onPress={() => returning.mutate(() => changes.putBack(answerId))}
          >
            {m.left_out_put_back()}
          </Button>
        </div>
      ))}
      {returning.isError && <FailureNotice title={m.left_out_we_could_not()} error={returning.error} />}
    </div>
  );
}
