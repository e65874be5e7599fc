import { type ReactNode, useEffect } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useSession } from '../../../lib/session';
import { Notice } from '../../../ui/notice';
import { toast } from '../../../ui/toast';

const PAID = { title: 'Payment successful!', tone: 'success', milliseconds: 6000 } as const;
const OUTCOMES = {
  access: { ...PAID, text: 'Check your email for your access code to create your account.' },
  gift: { ...PAID, text: 'Check your email for your gift code and a certificate to print or send.' },
  signedIn: { ...PAID, text: 'An upgrade is added to your account. If you bought a code, it comes by email.' },
  canceled: { title: 'Payment canceled', tone: 'problem', text: 'You can complete your purchase anytime.' },
} as const;

/** What the checkout reported on sending the buyer back. The address grants nothing: only the webhook does. */
export function PaymentOutcome({ kind }: { kind: 'access' | 'gift' }): ReactNode {
  const [query] = useSearchParams();
  const paid = OUTCOMES[useSession() && kind === 'access' ? 'signedIn' : kind];
  const outcome = query.get('success') === 'true' ? paid : query.get('canceled') === 'true' && OUTCOMES.canceled;
  useEffect(() => {
    if (outcome) toast(outcome);
  }, [outcome]);

  if (!outcome) return null;
  return (
    <Notice tone={outcome.tone} title={outcome.title}>
      <p>{outcome.text}</p>
      {outcome === OUTCOMES.access && (
        <>
          <p>If it is a gift, the email leads to a certificate you can print or send.</p>
          <Link href="/register" className="link inline-flex min-h-12 items-center">
            Enter your code
          </Link>
        </>
      )}
    </Notice>
  );
}

/** What she has just paid for is not offered again, unless she asks. */
export function UnlessPaid({ children }: { children: ReactNode }): ReactNode {
  if (useSearchParams()[0].get('success') !== 'true') return children;
  return (
    <Link href={location.pathname} className="link inline-flex min-h-12 items-center">
      See the plans again
    </Link>
  );
}
