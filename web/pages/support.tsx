import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { m } from '#messages';
import { TicketForm } from '../features/account/support/ticket-form';
import { BackHome } from '../ui/back-home';
import { Card } from '../ui/card';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { toast } from '../ui/toast';

const SENT = { title: m.support_page_ticket_submitted(), text: m.support_page_well_get_back() };

export default function SupportPage(): ReactNode {
  const [sent, setSent] = useState(false);

  function onSent(): void {
    setSent(true);
    toast(SENT);
  }

  if (sent) {
    return (
      <Page title={m.support_page_thank_you_for()} width="narrow">
        <Notice tone="success" title={SENT.title}>
          <p>{SENT.text}</p>
        </Notice>
        <BackHome />
      </Page>
    );
  }
  return (
    <Page title={m.contact_support()} lead={m.support_page_no_question_is()} width="narrow">
      <Card>
        <TicketForm onSent={onSent} />
      </Card>
      <p>
        {m.support_page_forgot_your_password()}{' '}
        <Link href="/forgot-password" className="link py-3">
          {m.support_page_reset_it_yourself()}
        </Link>
      </p>
      <BackHome />
    </Page>
  );
}
