import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { PLANS, type Tier } from '../../../../schema/plans';
import { useAuthor } from '../../../lib/session';
import { ButtonLink } from '../../../ui/button';
import { UpgradeButton } from '../../shop/buying/upgrade-button';
import { PlanBadge } from './plan-badge';
import { ProfileCard } from './profile-card';

const ABOUT: Record<Tier, string> = {
  storyteller: `Author, at $${PLANS.author.dollars}, adds an interview that follows your stories, and your complete autobiography.`,
  author: `The interview and your complete autobiography are yours for life. Legacy, from $${PLANS.legacy.dollars}, adds printed copies.`,
  legacy: 'You have everything we offer. When your book is ready, you can order your printed copies.',
};

export function PlanCard(): ReactNode {
  const tier = useAuthor().subscriptionTier;
  return (
    <ProfileCard title="Plan Management" icon={BookOpen} lead="There are no recurring fees.">
      <PlanBadge tier={tier} />
      <p>{ABOUT[tier]}</p>
      {tier === 'storyteller' && <UpgradeButton />}
      <div>
        {tier === 'legacy' ? (
          <ButtonLink href="/print">Printed Copies</ButtonLink>
        ) : (
          <ButtonLink href="/upgrade">Compare Plans</ButtonLink>
        )}
      </div>
    </ProfileCard>
  );
}
