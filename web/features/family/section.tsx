import { type ReactNode, useId } from 'react';
import { Card } from '../../ui/card';

export function Section({ title, lead, children }: { title: string; lead?: string; children: ReactNode }): ReactNode {
  const titleId = useId();
  return (
    <Card role="region" aria-labelledby={titleId} className="space-y-5">
      <div className="space-y-1">
        <h2 id={titleId} className="text-heading">
          {title}
        </h2>
        {lead && <p className="max-w-prose text-faded">{lead}</p>}
      </div>
      {children}
    </Card>
  );
}

/** A list with a rule above each item. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="space-y-5 *:space-y-3 *:border-t *:border-rule *:pt-5">{children}</ul>;
}
