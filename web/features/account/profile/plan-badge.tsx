import type { ReactNode } from 'react';
import { PLANS, type Tier } from '../../../../schema/plans';
import { Badge } from '../../../ui/badge';

export function PlanBadge({ tier }: { tier: Tier }): ReactNode {
  const { name, dollars } = PLANS[tier];
  return <Badge tone="accent">{`${name} plan · ${dollars > 0 ? `$${dollars} one-time` : 'Free'}`}</Badge>;
}
