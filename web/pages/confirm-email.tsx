import type { ReactNode } from 'react';
import { confirmEmail } from '../features/account/api';
import { MailedLink } from '../features/account/mailed-link';

export default function ConfirmEmailPage(): ReactNode {
  return (
    <MailedLink
      title="Confirm Your Email Address"
      lead="One press, and we will know that we can reach you there."
      action="Confirm My Address"
      doneTitle="Address Confirmed"
      follow={confirmEmail}
    />
  );
}
