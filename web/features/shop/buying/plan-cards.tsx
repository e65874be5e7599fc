import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { PLANS } from '../../../../schema/plans';
import { Badge } from '../../../ui/badge';
import { ButtonLink } from '../../../ui/button';
import { rich } from '../../../ui/rich';
import { LEGACY_FEATURES, useAuthorFeatures } from './plan-features';

interface Naming {
  name?: string;
  /** The heading's tag, so that it fits the outline of the page. */
  heading?: 'h2' | 'h3';
}

interface PlanCardProps extends Naming {
  badge: ReactNode;
  price: ReactNode;
  features: string[];
  className: string;
  children: ReactNode;
}

function PlanCard({ name, heading: Heading = 'h2', badge, price, features, ...rest }: PlanCardProps): ReactNode {
  return (
    <div className={`space-y-5 rounded-2xl border-2 bg-page p-5 shadow-page sm:p-9 ${rest.className}`}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Heading className="text-heading">{name}</Heading>
        {badge}
      </div>
      <p className="text-faded">{price}</p>
      <ul className="space-y-2.5 border-t border-rule py-5">
        {features.map((feature) => (
          <li key={feature} className="flex gap-3 text-small">
            <Check className="mt-0.5 text-sage" /> {feature}
          </li>
        ))}
      </ul>
      {rest.children}
    </div>
  );
}

function Dollars({ plan }: { plan: 'author' | 'legacy' }): ReactNode {
  return (
    <span className="font-serif text-title font-medium text-ink">
      {m.plan_cards_dollars({ dollars: PLANS[plan].dollars })}
    </span>
  );
}

export function AuthorCard(props: Naming & { badge?: string; children: ReactNode }): ReactNode {
  const { name = m.plan_author(), heading, badge = m.plan_cards_lifetime_access(), children } = props;
  return (
    <PlanCard
      name={name}
      heading={heading}
      badge={<Badge tone="accent">{badge}</Badge>}
      price={rich(m.plan_cards_one_time, { price: <Dollars plan="author" /> })}
      features={useAuthorFeatures()}
      className="border-oxblood"
    >
      {children}
    </PlanCard>
  );
}

export function LegacyCard({ name = m.plan_legacy(), heading }: Naming): ReactNode {
  return (
    <PlanCard
      name={name}
      heading={heading}
      badge={<Badge>{m.plan_cards_family_heirloom()}</Badge>}
      price={rich(m.plan_cards_starting_at, { price: <Dollars plan="legacy" /> })}
      features={[m.plan_cards_everything_in_author(), ...LEGACY_FEATURES]}
      className="border-rule"
    >
      <ButtonLink href="/support" size="large" className="w-full">
        {m.plan_cards_contact_us()}
      </ButtonLink>
      <p className="text-small text-faded">{m.plan_cards_printed_books_are()}</p>
    </PlanCard>
  );
}

export function PlanCards({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="space-y-4">
      <div className="grid gap-6 md:auto-cols-fr md:grid-flow-col">{children}</div>
      <p className="text-small text-faded">{m.plan_cards_reminis_needs_ipad()}</p>
    </div>
  );
}
