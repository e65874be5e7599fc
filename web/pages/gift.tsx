import type { ReactNode } from 'react';
import { m } from '#messages';
import { Checkout } from '../features/shop/buying/checkout-link';
import { PaymentOutcome, UnlessPaid } from '../features/shop/buying/payment-outcome';
import { AuthorCard, LegacyCard, PlanCards } from '../features/shop/buying/plan-cards';
import { Steps } from '../features/shop/buying/steps';
import { Page } from '../ui/page';

const STEPS = {
  [m.gift_step_your_gift_code_arrives()]: m.gift_page_we_email_it(),
  [m.gift_step_share_it_your_way()]: m.gift_page_by_email_by(),
  [m.gift_step_they_enter_code()]: m.gift_page_they_visit_register(),
  [m.gift_step_their_story_begins()]: m.gift_page_code_activates_full(),
};

export default function GiftPage(): ReactNode {
  return (
    <Page title={m.gift_page_give_gift_of()} lead={m.gift_page_they_get_pleasure()}>
      <PaymentOutcome kind="gift" />
      <UnlessPaid>
        <PlanCards>
          <AuthorCard name={m.gift_page_gift_author()} badge={m.gift_page_most_gifted()}>
            <Checkout kind="gift" label={m.gift_page_give_this_gift()} note={m.gift_page_pay_with_your()} />
          </AuthorCard>
          <LegacyCard name={m.gift_page_gift_legacy()} />
        </PlanCards>
      </UnlessPaid>
      <Steps title={m.gift_page_how_giving_works()} steps={STEPS} />
    </Page>
  );
}
