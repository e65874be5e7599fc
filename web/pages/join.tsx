import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { FirstProof } from '../features/account/first-proof';
import { invitationQuery, join } from '../features/family/circle-api';
import { isPassing, messageOf } from '../lib/api-error';
import { useAccount } from '../lib/session';
import { ButtonLink, MainButton } from '../ui/button';
import { Card } from '../ui/card';
import { FailureNotice } from '../ui/failure-notice';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

/** It waits for a press, because mail scanners open links too. */
export default function JoinPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const signedIn = useAccount();
  const invitation = useQuery({ ...invitationQuery(token), enabled: token !== '' });
  const [mine, setMine] = useState(false);
  const joining = useMutation({ mutationFn: () => join(token, mine) });

  if (!token || (invitation.error && !isPassing(invitation.error))) {
    const reason = token
      ? messageOf(invitation.error)
      : 'The link is incomplete. Please open it again from your email.';
    return (
      <Page title="We Could Not Open This Invitation" lead={reason} width="narrow">
        <ButtonLink href={signedIn ? '/family' : '/login?next=/family'} look="primary">
          I Have Already Joined
        </ButtonLink>
      </Page>
    );
  }
  return (
    <Page title="You Are Invited" width="narrow">
      <Loaded query={invitation} loading="Opening your invitation..." failure="We could not open your invitation">
        {({ authorName, name, firstProof }) => (
          <Card className="space-y-5">
            <p className="font-serif text-lead">
              {name}, {authorName} would like to share some life stories with you.
            </p>
            <p>You can read and hear them, leave notes and ask questions. It is free, and you need no password.</p>
            {signedIn && <p className="text-small text-faded">Joining signs this browser in as {name}.</p>}
            {firstProof && <FirstProof mine={mine} onChange={setMine} />}
            <MainButton busy={joining.isPending && 'One moment...'} onPress={() => joining.mutate()}>
              Join and See the Stories
            </MainButton>
            {joining.isError && <FailureNotice title="That did not work" error={joining.error} />}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
