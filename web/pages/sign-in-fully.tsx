import type { ReactNode } from 'react';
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
    <Page title="One More Step" width="narrow">
      <Card className="space-y-6">
        <p>
          The link in your reminder lets you answer questions. To keep your stories private, everything else needs a
          link of its own.
        </p>
        <MailMeButton
          send={() => askForLink(email, currentPath())}
          sentText={`We have sent a link to ${email}. It leads back to this page.`}
        >
          Email me a link
        </MailMeButton>
      </Card>
      <Actions>
        <ButtonLink href="/">Back to My Questions</ButtonLink>
        {hasPassword && (
          <ButtonLink href={loginPath()} look="quiet">
            Use my password instead
          </ButtonLink>
        )}
      </Actions>
    </Page>
  );
}
