import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { followLink, linkQuery, renewLink } from '../features/account/api';
import { FirstProof } from '../features/account/first-proof';
import { MailMeButton } from '../features/account/mail-me-button';
import { failedWith } from '../lib/api-error';
import { useAccount } from '../lib/session';
import { Button, ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { FailureNotice } from '../ui/failure-notice';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

function OtherWay(): ReactNode {
  return useAccount() ? (
    <ButtonLink href="/">Go to Home</ButtonLink>
  ) : (
    <ButtonLink href="/login">Sign In Another Way</ButtonLink>
  );
}

function UnknownLink(): ReactNode {
  return (
    <Page title="We Do Not Know This Link" lead="It may be very old, or cut short. Nothing is lost." width="narrow">
      <OtherWay />
    </Page>
  );
}

function ExpiredLink({ token }: { token: string }): ReactNode {
  return (
    <Page title="This Link Has Expired" width="narrow">
      <Card className="space-y-6">
        <p>Each link works once, and only for a while. Nothing is lost, and we can send you another now.</p>
        <MailMeButton send={() => renewLink(token)} sentText="A fresh link is on its way to the same address.">
          Email me a fresh link
        </MailMeButton>
      </Card>
      <OtherWay />
    </Page>
  );
}

/** It waits for a press, because mail scanners open links too. */
function MailedSignIn({ token }: { token: string }): ReactNode {
  const link = useQuery(linkQuery(token));
  const [mine, setMine] = useState(false);
  const following = useMutation({ mutationFn: () => followLink(token, mine) });
  const name = link.data?.firstName;
  if (link.isSuccess && name === undefined) return <UnknownLink />;
  if (link.data?.state === 'expired' || failedWith(following.error, 'invalid_link'))
    return <ExpiredLink token={token} />;

  return (
    <Page title="Sign In" heading={name ? `Welcome, ${name}` : 'Welcome'} width="narrow">
      <Loaded query={link} loading="Checking your link..." failure="We could not check your link">
        {({ firstProof }) => (
          <Card className="space-y-6">
            <p>Press the button, and you are in. You need no password.</p>
            {firstProof && <FirstProof mine={mine} onChange={setMine} />}
            <Button
              look="primary"
              size="large"
              className="min-h-20 w-full text-lead"
              busy={following.isPending && 'One moment...'}
              onPress={following.mutate}
            >
              Open Reminis
            </Button>
            {following.isError && <FailureNotice title="We could not sign you in" error={following.error} />}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}

export default function SignInPage(): ReactNode {
  const token = useSearchParams()[0].get('token');
  return token ? <MailedSignIn key={token} token={token} /> : <UnknownLink />;
}
