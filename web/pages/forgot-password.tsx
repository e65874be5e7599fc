import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { ForgotForm } from '../features/account/forgot-form';
import { Actions, Button, ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Page } from '../ui/page';
import { rich } from '../ui/rich';

export default function ForgotPasswordPage(): ReactNode {
  const [sentTo, setSentTo] = useState<string | null>(null);
  if (sentTo) {
    return (
      <Page title={m.account_check_your_email()} width="narrow">
        <Card className="space-y-5">
          <p>{rich(m.forgot_password_page_if_account_exists, { email: <strong>{sentTo}</strong> })}</p>
          <p className="text-faded">{m.forgot_password_page_nothing_after_few()}</p>
          <Actions>
            <ButtonLink href="/login" look="primary">
              {m.forgot_password_page_back_to_login()}
            </ButtonLink>
            <Button look="quiet" onPress={() => setSentTo(null)}>
              {m.forgot_password_page_try_another_address()}
            </Button>
          </Actions>
        </Card>
      </Page>
    );
  }
  return (
    <Page
      title={m.forgot_password_page_forgot_your_password()}
      lead={m.forgot_password_page_your_stories_are()}
      width="narrow"
    >
      <Card>
        <ForgotForm onSent={setSentTo} />
        <ButtonLink href="/login" look="quiet" className="mt-3 w-full">
          {m.forgot_password_page_back_to_login()}
        </ButtonLink>
      </Card>
    </Page>
  );
}
