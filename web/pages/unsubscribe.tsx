import type { ReactNode } from 'react';
import { m } from '#messages';
import { unsubscribe } from '../features/account/api';
import { MailedLink } from '../features/account/mailed-link';

export default function UnsubscribePage(): ReactNode {
  return (
    <MailedLink
      title={m.unsubscribe_page_stop_these_emails()}
      lead={m.unsubscribe_page_we_will_stop()}
      action={m.unsubscribe_page_stop_these_emails_2()}
      doneTitle={m.unsubscribe_page_emails_stopped()}
      follow={unsubscribe}
    />
  );
}
