import type { ReactNode } from 'react';
import { percent } from '../lib/figures';

interface ProgressProps {
  label: string;
  value: number;
  max: number;
  done?: boolean;
  className?: string;
}

/** Always stands beside the same figure in words. */
export function ProgressBar({ label, value, max, done = false, className = '' }: ProgressProps): ReactNode {
  return (
    <span
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.min(value, max)}
      aria-valuemin={0}
      aria-valuemax={max}
      className={`block h-2 overflow-hidden rounded-full bg-rule forced-colors:border ${className}`}
    >
      <span
        className={`block h-full rounded-full forced-color-adjust-none motion-safe:transition-[width] ${done ? 'bg-sage' : 'bg-oxblood'}`}
        style={{ width: `${percent(value, max)}%` }}
      />
    </span>
  );
}
