import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { TicketForm } from '../features/account/support/ticket-form';
import { BackHome } from '../ui/back-home';
import { Card } from '../ui/card';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { toast } from '../ui/toast';

const SENT = { title: 'Ticket Submitted!', text: "We'll get back to you within 24 hours." };

export default function SupportPage(): ReactNode {
  const [sent, setSent] = useState(false);

  function onSent(): void {
    setSent(true);
    toast(SENT);
  }

  if (sent) {
    return (
      <Page title="Thank You for Writing" width="narrow">
        <Notice tone="success" title={SENT.title}>
          <p>{SENT.text}</p>
        </Notice>
        <BackHome />
      </Page>
    );
  }
  return (
    <Page title="Contact Support" lead="No question is too small. Please fill in every box." width="narrow">
      <Card>
        <TicketForm onSent={onSent} />
      </Card>
      <p>
        Forgot your password?{' '}
        <Link href="/forgot-password" className="link py-3">
          Reset it yourself
        </Link>
      </p>
      <BackHome />
    </Page>
  );
}
