import type { ReactNode } from 'react';
import { m } from '#messages';
import { ButtonLink } from '../../../ui/button';
import { AuthorCard, LegacyCard, PlanCards } from '../buying/plan-cards';
import { Section } from './section';

export function Pricing(): ReactNode {
  return (
    <Section
      id="pricing"
      eyebrow={m.pricing_pricing()}
      title={m.pricing_pay_once_take()}
      lead={m.pricing_life_does_not()}
      className="border-t border-rule bg-linen"
    >
      <PlanCards>
        <AuthorCard heading="h3">
          <ButtonLink href="/start" look="primary" size="large" className="w-full">
            {m.shop_begin_your_story()}
          </ButtonLink>
          <p className="text-small text-faded">{m.pricing_digital_book_printed()}</p>
        </AuthorCard>
        <LegacyCard heading="h3" />
      </PlanCards>
    </Section>
  );
}
