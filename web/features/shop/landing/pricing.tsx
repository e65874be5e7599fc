import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/button';
import { AuthorCard, LegacyCard, PlanCards } from '../buying/plan-cards';
import { Section } from './section';

export function Pricing(): ReactNode {
  return (
    <Section
      id="pricing"
      eyebrow="Pricing"
      title="Pay once. Take years, if you like."
      lead="A life does not fit a deadline. Nothing renews, and nothing runs out."
      className="border-t border-rule bg-linen"
    >
      <PlanCards>
        <AuthorCard heading="h3">
          <ButtonLink href="/start" look="primary" size="large" className="w-full">
            Begin Your Story
          </ButtonLink>
          <p className="text-small text-faded">A digital book. Printed copies are not included.</p>
        </AuthorCard>
        <LegacyCard heading="h3" />
      </PlanCards>
    </Section>
  );
}
