import type { ComponentProps, ReactNode } from 'react';

/** A leaf of paper. */
export function Card({ className = '', ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={`rounded-2xl border border-rule bg-page p-5 shadow-page sm:p-9 ${className}`} {...rest} />;
}
