import type { ReactNode } from 'react';

const TONES = {
  plain: 'bg-linen text-faded',
  accent: 'bg-oxblood-wash text-oxblood',
  success: 'bg-sage-wash text-sage',
};

export function Badge({ tone = 'plain', children }: { tone?: keyof typeof TONES; children: ReactNode }): ReactNode {
  return (
    <span className={`inline-flex items-center gap-1.5 rounded-2xl px-3 py-1 text-fine font-bold ${TONES[tone]}`}>
      {children}
    </span>
  );
}
