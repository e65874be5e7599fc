import { type ReactNode, useEffect } from 'react';
import { Link, useSearchParams } from 'wouter';
import { m } from '#messages';
import { useSession } from '../../../lib/session';
import { Notice } from '../../../ui/notice';
import { toast } from '../../../ui/toast';

const PAID = { title: m.payment_outcome_payment_successful(), tone: 'success', milliseconds: 6000 } as const;
const OUTCOMES = {
  access: { ...PAID, text: m.payment_outcome_check_your_email() },
  gift: { ...PAID, text: m.payment_outcome_check_your_email_for() },
  signedIn: { ...PAID, text: m.payment_outcome_upgrade_is_added() },
  canceled: {
    title: m.payment_outcome_payment_canceled(),
    tone: 'problem',
    text: m.payment_outcome_you_can_complete(),
  },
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
          <p>{m.payment_outcome_if_it_is()}</p>
          <Link href="/register" className="link inline-flex min-h-12 items-center">
            {m.payment_outcome_enter_your_code()}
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
      {m.payment_outcome_see_plans_again()}
    </Link>
  );
}
