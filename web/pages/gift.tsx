import type { ReactNode } from 'react';
import { Checkout } from '../features/shop/buying/checkout-link';
import { PaymentOutcome, UnlessPaid } from '../features/shop/buying/payment-outcome';
import { AuthorCard, LegacyCard, PlanCards } from '../features/shop/buying/plan-cards';
import { Steps } from '../features/shop/buying/steps';
import { Page } from '../ui/page';

const STEPS = {
  'Your gift code arrives': 'We email it to you within 24 hours, with a certificate you can add a message to.',
  'Share it your way': 'By email, by text or tucked in a card. Or pick a day, and we email it for you.',
  'They enter the code': 'They visit the register page, enter the code, and give their name and email.',
  'Their story begins': 'The code activates full access. They are never asked for a card.',
};

export default function GiftPage(): ReactNode {
  return (
    <Page
      title="Give the Gift of Their Story"
      lead="They get the pleasure of being asked, and a book to share with you."
    >
      <PaymentOutcome kind="gift" />
      <UnlessPaid>
        <PlanCards>
          <AuthorCard name="Gift Author" badge="Most Gifted">
            <Checkout
              kind="gift"
              label="Give This Gift"
              note="Pay with your own email address. The code comes to you."
            />
          </AuthorCard>
          <LegacyCard name="Gift Legacy" />
        </PlanCards>
      </UnlessPaid>
      <Steps title="How Giving Works" steps={STEPS} />
    </Page>
  );
}
