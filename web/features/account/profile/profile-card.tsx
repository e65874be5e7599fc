import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Card } from '../../../ui/card';

interface ProfileCardProps {
  title: string;
  icon: LucideIcon;
  lead?: ReactNode;
  children: ReactNode;
}

/** One subject of the profile: what it is on the left, and its controls on the right. */
export function ProfileCard({ title, icon: Icon, lead, children }: ProfileCardProps): ReactNode {
  const titleId = useId();
  return (
    <Card
      role="region"
      aria-labelledby={titleId}
      className="grid gap-x-10 gap-y-5 md:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]"
    >
      <div className="space-y-2">
        <Icon size={28} className="text-oxblood" />
        <h2 id={titleId} className="text-lead">
          {title}
        </h2>
        {lead && <p className="text-small text-faded">{lead}</p>}
      </div>
      <div className="min-w-0 space-y-5">{children}</div>
    </Card>
  );
}
