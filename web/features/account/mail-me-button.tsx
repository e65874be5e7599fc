import { useMutation } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';

interface MailMeButtonProps {
  send: () => Promise<void>;
  /** What to do once the mail is on its way. */
  sentText: string;
  children: string;
}

/** Mails her a sign-in link in one press, when we already know who she is. */
export function MailMeButton({ send, sentText, children }: MailMeButtonProps): ReactNode {
  const sending = useMutation({ mutationFn: send });
  return (
    <div className="space-y-4">
      <Button
        look={sending.isSuccess ? 'secondary' : 'primary'}
        size="large"
        icon={Mail}
        className="w-full"
        busy={sending.isPending && m.sending()}
        onPress={sending.mutate}
      >
        {sending.isSuccess ? m.mail_me_button_send_it_again() : children}
      </Button>
      {sending.isSuccess && (
        <Notice tone="success" title={m.account_check_your_email()}>
          <p>{sentText}</p>
        </Notice>
      )}
      {sending.isError && <FailureNotice title={m.account_we_could_not_send_link()} error={sending.error} />}
    </div>
  );
}
