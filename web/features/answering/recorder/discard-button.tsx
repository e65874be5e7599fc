import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import type { Recorder } from './recorder';

interface DiscardProps {
  recorder: Recorder;
  icon: LucideIcon;
  onDiscard: () => void;
  children: string;
}

export function DiscardButton({ recorder, icon, onDiscard, children }: DiscardProps): ReactNode {
  const [asking, setAsking] = useState(false);
  // Sound may hold words that have not been written down.
  const somethingSaid = recorder.text.trim() !== '' || recorder.seconds > 0;
  return (
    <>
      <Button look="quiet" size="small" icon={icon} onPress={() => (somethingSaid ? setAsking(true) : onDiscard())}>
        {children}
      </Button>
      {asking && (
        <Confirm
          title="Throw these words away?"
          keepLabel="Keep My Words"
          confirmLabel="Throw Them Away"
          onKeep={() => setAsking(false)}
          onConfirm={onDiscard}
        >
          What you have said or typed for this question will be removed.
        </Confirm>
      )}
    </>
  );
}
