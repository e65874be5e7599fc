import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { m } from '#messages';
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
    <Loaded
      query={useQuery(siteQuery)}
      loading={m.checkout_link_finding_checkout()}
      failure={m.checkout_link_we_could_not()}
    >
      {({ checkout, practiceCheckout }) =>
        checkout ? (
          <>
            <CheckoutLink href={checkout[kind]}>{label}</CheckoutLink>
            <p className="text-small text-faded">{note}</p>
            {practiceCheckout && <Notice>{m.checkout_link_this_site_has()}</Notice>}
          </>
        ) : (
          <Notice title={m.checkout_link_buying_is_not()}>
            <p>{m.checkout_link_this_site_cannot()}</p>
            <Link href="/support" className="link inline-flex min-h-12 items-center">
              {m.checkout_link_ask_us_for()}
            </Link>
          </Notice>
        )
      }
    </Loaded>
  );
}
