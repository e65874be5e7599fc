import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { usePerson } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { resendConfirmation } from './api';

export function UnconfirmedNotice(): ReactNode {
  const { email, emailConfirmed } = usePerson();
  const resend = useMutation({ mutationFn: resendConfirmation });
  if (emailConfirmed) return null;
  return (
    <div className="space-y-3">
      <Notice title="Please confirm your email address">
        <p>Follow the link we sent to {email}. If that address is wrong, you can change it below.</p>
        <Button size="small" className="mt-2" busy={resend.isPending && 'Sending...'} onPress={resend.mutate}>
          Send the Link Again
        </Button>
      </Notice>
      {resend.isSuccess && <Notice tone="success" title={resend.data} />}
      {resend.isError && <FailureNotice title="We could not send the link" error={resend.error} />}
    </div>
  );
}
