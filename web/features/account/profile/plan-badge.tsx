import type { ReactNode } from 'react';
import { m } from '#messages';
import { PLANS, type Tier } from '../../../../schema/plans';
import { Badge } from '../../../ui/badge';

export function PlanBadge({ tier }: { tier: Tier }): ReactNode {
  const { name, dollars } = PLANS[tier];
  return (
    <Badge tone="accent">
      {dollars > 0 ? m.plan_badge_paid({ plan: name(), dollars }) : m.plan_badge_free({ plan: name() })}
    </Badge>
  );
}
