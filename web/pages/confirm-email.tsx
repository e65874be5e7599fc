import type { ReactNode } from 'react';
import { m } from '#messages';
import { confirmEmail } from '../features/account/api';
import { MailedLink } from '../features/account/mailed-link';

export default function ConfirmEmailPage(): ReactNode {
  return (
    <MailedLink
      title={m.confirm_email_page_confirm_your_email()}
      lead={m.confirm_email_page_one_press_and()}
      action={m.confirm_email_page_confirm_my_address()}
      doneTitle={m.confirm_email_page_address_confirmed()}
      follow={confirmEmail}
    />
  );
}
