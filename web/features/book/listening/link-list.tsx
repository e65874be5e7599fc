import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import type { ListeningLink } from '../../../../schema/listening';
import { retryPassing } from '../../../lib/query-client';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { FailureNotice } from '../../../ui/failure-notice';
import { OrderWarning } from '../print/order-warning';
import { setListening } from './api';

const STATES = {
  plays: 'Its code plays.',
  cut: 'Paused, because the recording holds words that were cut from the book.',
  'left-out': 'Paused while the story is left out.',
};

function LinkRow({ link }: { link: ListeningLink }): ReactNode {
  const [asking, setAsking] = useState(false);
  const turning = useMutation({ mutationFn: (on: boolean) => setListening(on, link.answerId), retry: retryPassing });
  const questionId = useId();

  function revoke(): void {
    setAsking(false);
    turning.mutate(false);
  }

  return (
    <li className="space-y-2 border-t border-rule py-4">
      <p id={questionId} className="font-serif">
        {link.questionText}
      </p>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p role="status" className="text-small text-faded">
          {link.url ? STATES[link.paused ?? 'plays'] : 'Stopped. It has no code.'}
        </p>
        {link.url && link.paused === 'cut' && (
          <Button
            size="small"
            aria-describedby={questionId}
            disabled={turning.isPending}
            onPress={() => turning.mutate(true)}
          >
            Let It Play Anyway
          </Button>
        )}
        <Button
          size="small"
          aria-describedby={questionId}
          busy={turning.isPending && 'Saving...'}
          onPress={() => (link.url ? setAsking(true) : turning.mutate(true))}
        >
          {link.url ? 'Stop This Code' : 'Make a New Code'}
        </Button>
      </div>
      {turning.isError && <FailureNotice title="We could not change that" error={turning.error} />}
      {asking && (
        <Confirm
          title="Stop this code?"
          keepLabel="Keep It Working"
          confirmLabel="Stop It for Good"
          onKeep={() => setAsking(false)}
          onConfirm={revoke}
        >
          In books already printed or downloaded, this story’s code will never play again. Your recording stays in your
          account.
          <OrderWarning codeIds={[link.answerId]} />
        </Confirm>
      )}
    </li>
  );
}

/** Folded away at first: a whole life has hundreds. */
export function LinkList({ links }: { links: ListeningLink[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" aria-expanded={open} onPress={() => setOpen(!open)}>
        {open ? 'Hide the Stories' : 'Choose Story by Story'}
      </Button>
      {open && (
        <ul className="w-full">
          {links.map((link) => (
            <LinkRow key={link.answerId} link={link} />
          ))}
        </ul>
      )}
    </>
  );
}
