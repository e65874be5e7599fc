import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { PLANS, type Tier } from '../../../../schema/plans';
import { useAuthor } from '../../../lib/session';
import { ButtonLink } from '../../../ui/button';
import { UpgradeButton } from '../../shop/buying/upgrade-button';
import { PlanBadge } from './plan-badge';
import { ProfileCard } from './profile-card';

const ABOUT: Record<Tier, string> = {
  storyteller: m.plan_card_author_at_adds({ dollars: PLANS.author.dollars }),
  author: m.plan_card_interview_and_your({ dollars: PLANS.legacy.dollars }),
  legacy: m.plan_card_you_have_everything(),
};

export function PlanCard(): ReactNode {
  const tier = useAuthor().subscriptionTier;
  return (
    <ProfileCard title={m.plan_card_plan_management()} icon={BookOpen} lead={m.plan_card_there_are_no()}>
      <PlanBadge tier={tier} />
      <p>{ABOUT[tier]}</p>
      {tier === 'storyteller' && <UpgradeButton />}
      <div>
        {tier === 'legacy' ? (
          <ButtonLink href="/print">{m.plan_card_printed_copies()}</ButtonLink>
        ) : (
          <ButtonLink href="/upgrade">{m.plan_card_compare_plans()}</ButtonLink>
        )}
      </div>
    </ProfileCard>
  );
}
