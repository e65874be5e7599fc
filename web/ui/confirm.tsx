import type { ReactNode } from 'react';
import { Actions, Button } from './button';
import { Dialog } from './dialog';

interface ConfirmProps {
  title: string;
  /** Each label says what its button does, never "Yes" or "OK". */
  keepLabel: string;
  confirmLabel: string;
  onKeep: () => void;
  onConfirm: () => void;
  children: ReactNode;
}

/** Asks before something is thrown away. The safe choice comes first and stands out. */
export function Confirm({ title, keepLabel, confirmLabel, onKeep, onConfirm, children }: ConfirmProps): ReactNode {
  return (
    <Dialog title={title} onClose={onKeep}>
      <p>{children}</p>
      <Actions className="mt-6">
        <Button look="primary" onPress={onKeep}>
          {keepLabel}
        </Button>
        <Button onPress={onConfirm}>{confirmLabel}</Button>
      </Actions>
    </Dialog>
  );
}
