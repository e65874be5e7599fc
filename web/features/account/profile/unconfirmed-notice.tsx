import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { usePerson } from '../../../lib/session';
import { ActionButton } from '../../../ui/action-button';
import { Actions, Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Notice } from '../../../ui/notice';
import { rich } from '../../../ui/rich';
import { resendConfirmation } from './api';
import { EmailForm } from './email-form';

export default function UnconfirmedNotice(): ReactNode {
  const { email, emailConfirmed } = usePerson();
  const [reply, setReply] = useState('');
  const [correcting, setCorrecting] = useState(false);
  if (emailConfirmed) return null;
  return (
    <div className="space-y-3">
      <Notice title={m.unconfirmed_notice_confirm_your_email()}>
        <p>
          {rich(m.unconfirmed_notice_follow_link_we, { email: <strong className="wrap-anywhere">{email}</strong> })}
        </p>
        <Actions className="pt-2">
          <ActionButton
            busy={m.sending()}
            failure={m.account_we_could_not_send_link()}
            act={() => resendConfirmation().then(setReply)}
          >
            {m.unconfirmed_notice_send_link_again()}
          </ActionButton>
          <Button size="small" onPress={() => setCorrecting(true)}>
            {m.unconfirmed_notice_that_address_is()}
          </Button>
        </Actions>
      </Notice>
      {reply && <Notice tone="success" title={reply} />}
      {correcting && (
        <Dialog title={m.unconfirmed_notice_correct_your_email()} onClose={() => setCorrecting(false)}>
          <EmailForm />
        </Dialog>
      )}
    </div>
  );
}
