import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PLANS } from '../../schema/plans';
import { AuthorCard, LegacyCard, PlanCards } from '../features/shop/buying/plan-cards';
import { PlanTable } from '../features/shop/buying/plan-table';
import { UpgradeButton } from '../features/shop/buying/upgrade-button';
import { useAuthor } from '../lib/session';
import { Card } from '../ui/card';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

const BANNERS = {
  author: `To hold your story as a printed book, upgrade to Legacy for $${PLANS.legacy.dollars} and up.`,
  legacy: 'Everything is included. When your book is ready, order it from Your Book So Far.',
};

export default function UpgradePage(): ReactNode {
  const tier = useAuthor().subscriptionTier;
  return (
    <Page title="Choose Your Plan" lead="Every plan is a one-time payment, with lifetime access and no recurring fees.">
      {tier !== 'storyteller' && (
        <Notice tone="success" title={`You're on ${PLANS[tier].name}!`}>
          <p>{BANNERS[tier]}</p>
          <Link href="/" className="link inline-flex min-h-12 items-center">
            Continue your story
          </Link>
        </Notice>
      )}
      {tier !== 'legacy' && (
        <>
          <PlanCards>
            {tier === 'storyteller' && (
              <AuthorCard>
                <UpgradeButton failureText="There was an issue upgrading your account. Please try again." />
              </AuthorCard>
            )}
            <LegacyCard />
          </PlanCards>
          <p>
            Have a code?{' '}
            <Link href="/redeem" className="link py-3">
              Add it to your account
            </Link>
          </p>
        </>
      )}
      <Card>
        <PlanTable />
      </Card>
    </Page>
  );
}
