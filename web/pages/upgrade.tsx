import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { m } from '#messages';
import { PLANS } from '../../schema/plans';
import { AuthorCard, LegacyCard, PlanCards } from '../features/shop/buying/plan-cards';
import { PlanTable } from '../features/shop/buying/plan-table';
import { UpgradeButton } from '../features/shop/buying/upgrade-button';
import { useAuthor } from '../lib/session';
import { Card } from '../ui/card';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

const BANNERS = {
  author: m.upgrade_page_to_hold_your({ dollars: PLANS.legacy.dollars }),
  legacy: m.upgrade_page_everything_is_included(),
};

export default function UpgradePage(): ReactNode {
  const tier = useAuthor().subscriptionTier;
  return (
    <Page title={m.upgrade_page_choose_your_plan()} lead={m.upgrade_page_every_plan_is()}>
      {tier !== 'storyteller' && (
        <Notice tone="success" title={m.shop_youre_on({ plan: PLANS[tier].name() })}>
          <p>{BANNERS[tier]}</p>
          <Link href="/" className="link inline-flex min-h-12 items-center">
            {m.upgrade_page_continue_your_story()}
          </Link>
        </Notice>
      )}
      {tier !== 'legacy' && (
        <>
          <PlanCards>
            {tier === 'storyteller' && (
              <AuthorCard>
                <UpgradeButton failureText={m.upgrade_page_there_was_issue()} />
              </AuthorCard>
            )}
            <LegacyCard />
          </PlanCards>
          <p>
            {m.upgrade_page_have_code()}{' '}
            <Link href="/redeem" className="link py-3">
              {m.upgrade_page_add_it_to()}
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
