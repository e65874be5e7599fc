import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { useLocation } from 'wouter';
import { m } from '#messages';
import { PLANS } from '../../../../schema/plans';
import { ApiError, isPassing, messageOf } from '../../../lib/api-error';
import { isAuthor, useAccount } from '../../../lib/session';
import { MainButton } from '../../../ui/button';
import { ErrorSummary, type Fault } from '../../../ui/error-summary';
import { toast } from '../../../ui/toast';
import { CodeField } from '../../account/code-field';
import { checkGiftCode, upgradeWithCode } from './api';

function faultOf(error: Error): Fault {
  if (isPassing(error))
    return { title: m.redeem_form_validation_failed(), message: m.redeem_form_failed_to_validate() };
  // An ended session or too many tries says nothing about the code itself.
  const blameless = error instanceof ApiError && [401, 429].includes(error.status);
  return blameless
    ? { title: m.redeem_form_validation_failed(), message: messageOf(error) }
    : { field: 'code', title: m.redeem_form_invalid_gift_code(), message: messageOf(error) };
}

/** A visitor's code is carried on to registration. Anyone else's is added to the account she has. */
export function RedeemForm({ initialCode }: { initialCode: string }): ReactNode {
  const account = useAccount();
  const [, navigate] = useLocation();
  const [code, setCode] = useState(initialCode.trim().toUpperCase());
  const [faults, setFaults] = useState<Fault[]>([]);
  const reasonId = useId();

  const redeem = useMutation({
    mutationFn: async () => {
      if (!account) {
        await checkGiftCode(code);
        return navigate(`/register?${new URLSearchParams({ gift_code: code })}`);
      }
      const { subscriptionTier } = await upgradeWithCode(code);
      toast({
        title: m.redeem_form_code_accepted(),
        text: m.redeem_form_your_plan_is({ plan: PLANS[subscriptionTier].name() }),
      });
      navigate(isAuthor(account) ? '/upgrade' : '/');
    },
    onError: (error) => {
      const fault = faultOf(error);
      setFaults([fault]);
      toast({ tone: 'problem', title: fault.title, text: fault.message });
    },
  });

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    if (code && !redeem.isPending) redeem.mutate();
  }

  return (
    <form noValidate onSubmit={onSubmit} className="space-y-6">
      <ErrorSummary faults={faults} />
      <CodeField
        initialCode={initialCode}
        onType={setCode}
        label={m.shop_gift_code()}
        hint={m.redeem_form_enter_it_as()}
        error={faults.find((fault) => fault.field)?.message}
        placeholder="REMINIS-XXXX-XXXX"
      />
      <div className="space-y-2">
        <MainButton
          type="submit"
          disabled={!code}
          aria-describedby={reasonId}
          busy={redeem.isPending && m.redeem_form_validating_code()}
        >
          {m.redeem_form_begin_my_story()}
        </MainButton>
        <p id={reasonId} className="text-center text-small text-faded">
          {code ? m.redeem_form_there_is_nothing() : m.redeem_form_enter_your_code()}
        </p>
      </div>
    </form>
  );
}
