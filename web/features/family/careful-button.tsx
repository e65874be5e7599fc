import type { ReactNode } from 'react';
import { ActionButton } from '../../ui/action-button';
import { refreshFamily } from './api';

interface CarefulProps {
  label: string;
  about?: string;
  title: string;
  keepLabel: string;
  confirmLabel: string;
  change: () => Promise<unknown>;
  /** What will happen. */
  children: ReactNode;
}

/** A change that asks first, since a stray tap could make it. */
export function CarefulButton({ label, about, change, children, ...question }: CarefulProps): ReactNode {
  return (
    <ActionButton act={() => change().then(refreshFamily)} about={about} ask={{ ...question, outcome: children }}>
      {label}
    </ActionButton>
  );
}
