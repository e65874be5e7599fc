import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { PLANS } from '../../../../schema/plans';
import { Badge } from '../../../ui/badge';
import { ButtonLink } from '../../../ui/button';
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
  return <span className="font-serif text-title font-medium text-ink">${PLANS[plan].dollars}</span>;
}

export function AuthorCard(props: Naming & { badge?: string; children: ReactNode }): ReactNode {
  const { name = 'Author', heading, badge = 'Lifetime Access', children } = props;
  return (
    <PlanCard
      name={name}
      heading={heading}
      badge={<Badge tone="accent">{badge}</Badge>}
      price={
        <>
          <Dollars plan="author" /> one-time
        </>
      }
      features={useAuthorFeatures()}
      className="border-oxblood"
    >
      {children}
    </PlanCard>
  );
}

export function LegacyCard({ name = 'Legacy', heading }: Naming): ReactNode {
  return (
    <PlanCard
      name={name}
      heading={heading}
      badge={<Badge>Family Heirloom</Badge>}
      price={
        <>
          Starting at <Dollars plan="legacy" /> one-time
        </>
      }
      features={['Everything in Author', ...LEGACY_FEATURES]}
      className="border-rule"
    >
      <ButtonLink href="/support" size="large" className="w-full">
        Contact Us
      </ButtonLink>
      <p className="text-small text-faded">Printed books are made to order. We agree on the price with you first.</p>
    </PlanCard>
  );
}

export function PlanCards({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="space-y-4">
      <div className="grid gap-6 md:auto-cols-fr md:grid-flow-col">{children}</div>
      <p className="text-small text-faded">
        Reminis needs an iPad or iPhone with iOS 15.4 or later, or a browser from spring 2022 or later.
      </p>
    </div>
  );
}
