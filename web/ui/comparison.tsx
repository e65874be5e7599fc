import type { ReactNode } from 'react';
import { m } from '#messages';

interface Side {
  label: string;
  text: string;
  action?: ReactNode;
}

/** Two wordings side by side, or one above the other on a phone. */
export function Comparison({ sides }: { sides: [Side, Side] }): ReactNode {
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      {sides.map(({ label, text, action }) => (
        <div key={label} className="flex min-w-0 flex-col items-start gap-2 rounded-xl bg-paper p-4">
          <p className="text-small font-semibold text-faded">{label}</p>
          <p dir="auto" className={`flex-1 ${text ? 'her-words' : 'text-faded'}`}>
            {text || m.comparison_no_words_here()}
          </p>
          {action}
        </div>
      ))}
    </div>
  );
}
