import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { siteQuery } from '../../../lib/site';
import { OutwardLink } from '../../../ui/button';
import { Loaded } from '../../../ui/loading';
import { Notice } from '../../../ui/notice';

export function CheckoutLink({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <OutwardLink href={href} look="primary" size="large" className="w-full">
      {children}
    </OutwardLink>
  );
}

/** The way to pay, or the plain fact that this site has none. */
export function Checkout({ kind, label, note }: { kind: 'self' | 'gift'; label: string; note: string }): ReactNode {
  return (
    <Loaded query={useQuery(siteQuery)} loading="Finding the checkout..." failure="We could not find the checkout">
      {({ checkout, practiceCheckout }) =>
        checkout ? (
          <>
            <CheckoutLink href={checkout[kind]}>{label}</CheckoutLink>
            <p className="text-small text-faded">{note}</p>
            {practiceCheckout && <Notice>This site has a practice checkout. No money is taken.</Notice>}
          </>
        ) : (
          <Notice title="Buying is not set up">
            <p>This site cannot take payments yet.</p>
            <Link href="/support" className="link inline-flex min-h-12 items-center">
              Ask us for a code
            </Link>
          </Notice>
        )
      }
    </Loaded>
  );
}
