import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Button } from './button';
import { Confirm } from './confirm';
import { FailureNotice } from './failure-notice';
import { toast } from './toast';

interface ActionProps {
  act: () => Promise<unknown>;
  /** Announced when it has worked. */
  done?: string;
  /** Tells one row's button from the next for a screen reader. */
  about?: string;
  /** For what cannot be taken back. */
  ask?: { title: string; outcome: ReactNode; keepLabel?: string; confirmLabel: string };
  children: string;
}

/** One action in a list's row, with its waiting, its failure and, if need be, a question first. */
export function ActionButton({ act, done, about, ask, children }: ActionProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const acting = useMutation({ mutationFn: act, onSuccess: () => done && toast({ title: done }) });

  function go(): void {
    setAsking(false);
    acting.mutate();
  }

  return (
    <>
      <Button size="small" busy={acting.isPending && 'One moment...'} onPress={ask ? () => setAsking(true) : go}>
        {children}
        {about && <span className="sr-only">: {about}</span>}
      </Button>
      {acting.isError && (
        <div className="order-last w-full">
          <FailureNotice title="That did not work" error={acting.error} />
        </div>
      )}
      {ask && asking && (
        <Confirm
          title={ask.title}
          keepLabel={ask.keepLabel ?? 'Leave It as It Is'}
          confirmLabel={ask.confirmLabel}
          onKeep={() => setAsking(false)}
          onConfirm={go}
        >
          {ask.outcome}
        </Confirm>
      )}
    </>
  );
}
