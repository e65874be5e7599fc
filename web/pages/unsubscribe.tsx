import type { ReactNode } from 'react';
import { unsubscribe } from '../features/account/api';
import { MailedLink } from '../features/account/mailed-link';

export default function UnsubscribePage(): ReactNode {
  return (
    <MailedLink
      title="Stop Reminders?"
      lead="We will stop emailing you questions. Your account and your stories stay as they are."
      action="Stop My Reminders"
      doneTitle="Reminders Stopped"
      follow={unsubscribe}
    />
  );
}
