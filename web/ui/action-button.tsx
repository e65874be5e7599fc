import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { m } from '#messages';
import { retryPassing } from '../lib/query-client';
import { Button } from './button';
import { Confirm } from './confirm';
import { FailureNotice } from './failure-notice';
import { toast } from './toast';

interface ActionProps extends Omit<ComponentProps<typeof Button>, 'onPress'> {
  act: () => Promise<unknown>;
  /** Announced when it has worked. */
  done?: string;
  /** Tells one row's button from the next for a screen reader. */
  about?: string;
  /** For what cannot be taken back. */
  ask?: { title: string; outcome: ReactNode; keepLabel?: string; confirmLabel: string };
  /** The title of its failure. */
  failure?: string;
  /** Set if repeating it does no harm, so that a passing failure is tried again by itself. */
  repeatable?: boolean;
}

/** A button that acts, with its waiting, its failure and, if need be, a question first. */
export function ActionButton(props: ActionProps): ReactNode {
  const {
    act,
    done,
    about,
    ask,
    busy = 'One moment...',
    failure = 'That did not work',
    repeatable,
    children,
    ...look
  } = props;
  const [asking, setAsking] = useState(false);
  const acting = useMutation({
    mutationFn: () => act(),
    retry: repeatable && retryPassing,
    onSuccess: () => done && toast({ title: done }),
  });

  function go(): void {
    setAsking(false);
    acting.mutate();
  }

  return (
    <>
      <Button size="small" {...look} busy={acting.isPending && busy} onPress={ask ? () => setAsking(true) : go}>
        {children}
        {about && <span className="sr-only">: {about}</span>}
      </Button>
      {acting.isError && (
        <div className="order-last w-full">
          <FailureNotice title={failure} error={acting.error} />
        </div>
      )}
      {ask && asking && (
        <Confirm
          title={ask.title}
          keepLabel={ask.keepLabel ?? m.action_button_leave_it_as()}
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
