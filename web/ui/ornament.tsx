import type { ReactNode } from 'react';

/** A printer's flourish. */
export function Ornament({ className = 'mx-auto w-28' }: { className?: string }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 120 16" className={`fill-gilt ${className}`}>
      <path d="M60 2l5 6-5 6-5-6zM51 8c-4-5-10-5-15 0 5 5 11 5 15 0zM69 8c4-5 10-5 15 0-5 5-11 5-15 0zM0 8l33-.7v1.4zM120 8l-33-.7v1.4z" />
    </svg>
  );
}
