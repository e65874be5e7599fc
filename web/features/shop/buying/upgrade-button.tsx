import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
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
      <Notice tone="success" title={m.upgrade_button_finish_paying_in()}>
        <p>{m.upgrade_button_your_plan_changes()}</p>
      </Notice>
      <CheckoutLink href={checkoutUrl}>{m.upgrade_button_open_checkout()}</CheckoutLink>
    </>
  );
}

/** `failureText` stands in for the server's wording, except where trying again could not help. */
export function UpgradeButton({ failureText: always }: { failureText?: string }): ReactNode {
  const isExplained = (error: Error): boolean =>
    failedWith(error, 'not_set_up') || failedWith(error, 'signed_out') || (!always && !isPassing(error));
  const failureText = always ?? m.upgrade_button_failed_to_upgrade();
  const upgrade = useMutation({
    mutationFn: startUpgrade,
    onSuccess: (checkoutUrl) => {
      // A browser may block a tab opened this long after the press, so a link to it is shown too.
      if (checkoutUrl) window.open(checkoutUrl, '_blank', 'noreferrer');
    },
    onError: (error) =>
      toast({
        tone: 'problem',
        title: m.upgrade_button_upgrade_failed(),
        text: isExplained(error) ? messageOf(error) : failureText,
      }),
  });
  const { data: checkoutUrl, error } = upgrade;

  return (
    <div className="space-y-4">
      <Button
        look={checkoutUrl ? 'secondary' : 'primary'}
        size="large"
        className="w-full"
        busy={upgrade.isPending && m.upgrade_button_opening_checkout()}
        onPress={() => upgrade.mutate()}
      >
        {m.upgrade_button_upgrade_to_author({ dollars: PLANS.author.dollars })}
      </Button>
      {checkoutUrl && <AwaitingPayment checkoutUrl={checkoutUrl} />}
      {error &&
        (isExplained(error) ? (
          <FailureNotice title={m.upgrade_button_upgrade_failed()} error={error} />
        ) : (
          <Notice tone="problem" title={m.upgrade_button_upgrade_failed()}>
            <p>{failureText}</p>
          </Notice>
        ))}
    </div>
  );
}
