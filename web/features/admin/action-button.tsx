import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { FailureNotice } from '../../ui/failure-notice';
import { toast } from '../../ui/toast';

interface ActionProps {
  act: () => Promise<unknown>;
  /** Announced when it has worked. */
  done: string;
  /** For what cannot be taken back. */
  ask?: { title: string; outcome: string; confirmLabel: string };
  children: string;
}

export function ActionButton({ act, done, ask, children }: ActionProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const acting = useMutation({ mutationFn: act, onSuccess: () => toast({ title: done }) });

  function go(): void {
    setAsking(false);
    acting.mutate();
  }

  return (
    <>
      <Button size="small" busy={acting.isPending && 'One moment...'} onPress={ask ? () => setAsking(true) : go}>
        {children}
      </Button>
      {acting.isError && (
        <div className="order-last w-full">
          <FailureNotice title="That did not work" error={acting.error} />
        </div>
      )}
      {ask && asking && (
        <Confirm
          title={ask.title}
          keepLabel="Leave It as It Is"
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
