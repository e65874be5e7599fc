import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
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
  if (tier) return <Notice title={`You're on ${PLANS[tier].name}!`}>All of this is yours already.</Notice>;
  return <Checkout kind="self" label="Begin Your Story" note="After you pay, your access code arrives by email." />;
}

export default function PurchasePage(): ReactNode {
  return (
    <Page title="Your Life, in a Book" lead="Pay once, then take as long as you like. There is no subscription.">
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
          <h2 className="text-heading">Perfect as a Gift</h2>
          <p className="text-faded">
            Whose stories would you miss most? Give them a certificate with a few words of your own.
          </p>
          <ButtonLink href="/gift" icon={Gift}>
            Give Reminis
          </ButtonLink>
        </div>
        <GiftNote />
      </section>
    </Page>
  );
}
