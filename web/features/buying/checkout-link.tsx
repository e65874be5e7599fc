import { useQuery } from '@tanstack/react-query';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { singlePress } from '../../ui/double-tap';
import { Loaded } from '../../ui/loading';
import { Notice } from '../../ui/notice';
import { siteQuery } from '../book/api';

/** A real link, which no pop-up blocker stops. */
export function CheckoutLink({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      className="flex min-h-17 items-center justify-center gap-2.5 rounded-xl border-2 border-oxblood bg-oxblood px-5 py-2 text-center leading-tight font-semibold text-page shadow-page transition-colors hover:bg-oxblood-deep"
      {...singlePress(undefined)}
    >
      {children}
      <span className="sr-only"> (opens in a new tab)</span>
      <ExternalLink />
    </a>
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
