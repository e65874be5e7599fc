import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';

interface DiscardProps {
  /** The words that would go. With none, she is not asked. */
  text: string;
  icon: LucideIcon;
  onDiscard: () => void;
  children: string;
}

export function DiscardButton({ text, icon, onDiscard, children }: DiscardProps): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" size="small" icon={icon} onPress={() => (text.trim() ? setAsking(true) : onDiscard())}>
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
