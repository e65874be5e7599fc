import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { FailureNotice } from '../../ui/failure-notice';
import { useFamilyChange } from './api';

interface CarefulProps {
  label: string;
  /** Tells one row's button from the next for a screen reader. */
  about?: string;
  title: string;
  keepLabel: string;
  confirmLabel: string;
  change: () => Promise<unknown>;
  /** What will happen. */
  children: ReactNode;
}

/** A change that asks first, since a stray tap could make it. */
export function CarefulButton({ label, about, change, ...question }: CarefulProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const changing = useFamilyChange();

  function confirm(): void {
    setAsking(false);
    changing.mutate(change);
  }

  return (
    <>
      <Button size="small" busy={changing.isPending && 'One moment...'} onPress={() => setAsking(true)}>
        {label}
        {about && <span className="sr-only">: {about}</span>}
      </Button>
      {changing.isError && <FailureNotice title="That did not work" error={changing.error} />}
      {asking && <Confirm {...question} onKeep={() => setAsking(false)} onConfirm={confirm} />}
    </>
  );
}
