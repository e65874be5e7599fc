import type { ReactNode } from 'react';
import { m } from '#messages';
import { askForLink } from '../features/account/api';
import { MailMeButton } from '../features/account/mail-me-button';
import { currentPath, loginPath } from '../lib/login-path';
import { usePerson } from '../lib/session';
import { Actions, ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Page } from '../ui/page';

/** Stands in for every screen that a reminder's link does not open. */
export default function SignInFullyPage(): ReactNode {
  const { email, hasPassword } = usePerson();
  return (
    <Page title={m.sign_in_fully_page_one_more_step()} width="narrow">
      <Card className="space-y-6">
        <p>{m.sign_in_fully_page_link_in_your()}</p>
        <MailMeButton
          send={() => askForLink(email, currentPath())}
          sentText={m.sign_in_fully_page_we_have_sent({ email })}
        >
          {m.account_email_me_link()}
        </MailMeButton>
      </Card>
      <Actions>
        <ButtonLink href="/">{m.sign_in_fully_page_back_to_my()}</ButtonLink>
        {hasPassword && (
          <ButtonLink href={loginPath()} look="quiet">
            {m.sign_in_fully_page_use_my_password()}
          </ButtonLink>
        )}
      </Actions>
    </Page>
  );
}
