import { type ReactNode, useState } from 'react';
import { ForgotForm } from '../features/account/forgot-form';
import { Actions, Button, ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Page } from '../ui/page';

export default function ForgotPasswordPage(): ReactNode {
  const [sentTo, setSentTo] = useState<string | null>(null);
  if (sentTo) {
    return (
      <Page title="Check Your Email" width="narrow">
        <Card className="space-y-5">
          <p>
            If an account exists for <strong>{sentTo}</strong>, a reset link will be sent to it.
          </p>
          <p className="text-faded">Nothing after a few minutes? Please check your spam folder.</p>
          <Actions>
            <ButtonLink href="/login" look="primary">
              Back to Login
            </ButtonLink>
            <Button look="quiet" onPress={() => setSentTo(null)}>
              Try Another Address
            </Button>
          </Actions>
        </Card>
      </Page>
    );
  }
  return (
    <Page
      title="Forgot Your Password?"
      lead="Your stories are safe. We will email you a link to choose a new one."
      width="narrow"
    >
      <Card>
        <ForgotForm onSent={setSentTo} />
        <ButtonLink href="/login" look="quiet" className="mt-3 w-full">
          Back to Login
        </ButtonLink>
      </Card>
    </Page>
  );
}
