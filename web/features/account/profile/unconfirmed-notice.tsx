import { type ReactNode, useState } from 'react';
import { usePerson } from '../../../lib/session';
import { ActionButton } from '../../../ui/action-button';
import { Actions, Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Notice } from '../../../ui/notice';
import { resendConfirmation } from './api';
import { EmailForm } from './email-form';

export default function UnconfirmedNotice(): ReactNode {
  const { email, emailConfirmed } = usePerson();
  const [reply, setReply] = useState('');
  const [correcting, setCorrecting] = useState(false);
  if (emailConfirmed) return null;
  return (
    <div className="space-y-3">
      <Notice title="Please confirm your email address">
        <p>
          Follow the link we sent to <strong className="wrap-anywhere">{email}</strong>, so that you can always get back
          in.
        </p>
        <Actions className="pt-2">
          <ActionButton
            busy="Sending..."
            failure="We could not send the link"
            act={() => resendConfirmation().then(setReply)}
          >
            Send the Link Again
          </ActionButton>
          <Button size="small" onPress={() => setCorrecting(true)}>
            That Address Is Wrong
          </Button>
        </Actions>
      </Notice>
      {reply && <Notice tone="success" title={reply} />}
      {correcting && (
        <Dialog title="Correct your email address" onClose={() => setCorrecting(false)}>
          <EmailForm />
        </Dialog>
      )}
    </div>
  );
}
