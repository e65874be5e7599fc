import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PLANS } from '../../../../schema/plans';
import { failedWith, isPassing, messageOf } from '../../../lib/api-error';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { toast } from '../../../ui/toast';
import { paymentQuery, startUpgrade } from './api';
import { CheckoutLink } from './checkout-link';

function AwaitingPayment({ checkoutUrl }: { checkoutUrl: string }): ReactNode {
  useQuery(paymentQuery);
  return (
    <>
      <Notice tone="success" title="Finish paying in the new tab">
        <p>Your plan changes here once the payment arrives. If no tab opened, use the button below.</p>
      </Notice>
      <CheckoutLink href={checkoutUrl}>Open the Checkout</CheckoutLink>
    </>
  );
}

/** `failureText` stands in for the server's wording, except where trying again could not help. */
export function UpgradeButton({ failureText: always }: { failureText?: string }): ReactNode {
  const isExplained = (error: Error): boolean =>
    failedWith(error, 'not_set_up') || failedWith(error, 'signed_out') || (!always && !isPassing(error));
  const failureText = always ?? 'Failed to upgrade plan';
  const upgrade = useMutation({
    mutationFn: startUpgrade,
    onSuccess: (checkoutUrl) => {
      // A browser may block a tab opened this long after the press, so a link to it is shown too.
      if (checkoutUrl) window.open(checkoutUrl, '_blank', 'noreferrer');
    },
    onError: (error) =>
      toast({ tone: 'problem', title: 'Upgrade Failed', text: isExplained(error) ? messageOf(error) : failureText }),
  });
  const { data: checkoutUrl, error } = upgrade;

  return (
    <div className="space-y-4">
      <Button
        look={checkoutUrl ? 'secondary' : 'primary'}
        size="large"
        className="w-full"
        busy={upgrade.isPending && 'Opening the Checkout...'}
        onPress={() => upgrade.mutate()}
      >
        Upgrade to Author for ${PLANS.author.dollars}
      </Button>
      {checkoutUrl && <AwaitingPayment checkoutUrl={checkoutUrl} />}
      {error &&
        (isExplained(error) ? (
          <FailureNotice title="Upgrade Failed" error={error} />
        ) : (
          <Notice tone="problem" title="Upgrade Failed">
            <p>{failureText}</p>
          </Notice>
        ))}
    </div>
  );
}
