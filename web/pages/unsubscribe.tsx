import type { ReactNode } from 'react';
import { unsubscribe } from '../features/account/api';
import { MailedLink } from '../features/account/mailed-link';

export default function UnsubscribePage(): ReactNode {
  return (
    <MailedLink
      title="Stop These Emails?"
      lead="We will stop sending emails like the one that brought you here. Nothing else changes."
      action="Stop These Emails"
      doneTitle="Emails Stopped"
      follow={unsubscribe}
    />
  );
}
