import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { PLANS } from '../../schema/plans';
import { Checkout } from '../features/shop/buying/checkout-link';
import { GiftNote } from '../features/shop/buying/gift-note';
import { PaymentOutcome, UnlessPaid } from '../features/shop/buying/payment-outcome';
import { AuthorCard, LegacyCard, PlanCards } from '../features/shop/buying/plan-cards';
import { UpgradeButton } from '../features/shop/buying/upgrade-button';
import { useSession } from '../lib/session';
import { ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

/** Someone with an account has no use for a code that opens a second one. */
function WayToBuy(): ReactNode {
  const tier = useSession()?.subscriptionTier;
  if (tier === 'storyteller') return <UpgradeButton />;
  if (tier)
    return <Notice title={m.shop_youre_on({ plan: PLANS[tier].name() })}>{m.purchase_page_all_of_this()}</Notice>;
  return <Checkout kind="self" label={m.shop_begin_your_story()} note={m.purchase_page_after_you_pay()} />;
}

export default function PurchasePage(): ReactNode {
  return (
    <Page title={m.purchase_page_your_life_in()} lead={m.purchase_page_pay_once_then()}>
      <PaymentOutcome kind="access" />
      <UnlessPaid>
        <PlanCards>
          <AuthorCard>
            <WayToBuy />
          </AuthorCard>
          <LegacyCard />
        </PlanCards>
      </UnlessPaid>
      <section className="grid items-center gap-8 pt-6 md:grid-cols-2">
        <div className="space-y-4">
          <h2 className="text-heading">{m.purchase_page_perfect_as_gift()}</h2>
          <p className="text-faded">{m.purchase_page_whose_stories_would()}</p>
          <ButtonLink href="/gift" icon={Gift}>
            {m.purchase_page_give_reminis()}
          </ButtonLink>
        </div>
        <GiftNote />
      </section>
    </Page>
  );
}
