import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { m } from '#messages';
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
    const reason = token ? messageOf(invitation.error) : m.join_page_link_is_incomplete();
    return (
      <Page title={m.join_page_we_could_not()} lead={reason} width="narrow">
        <ButtonLink href={signedIn ? '/family' : '/login?next=/family'} look="primary">
          {m.join_page_i_have_already()}
        </ButtonLink>
      </Page>
    );
  }
  return (
    <Page title={m.join_page_you_are_invited()} width="narrow">
      <Loaded
        query={invitation}
        loading={m.join_page_opening_your_invitation()}
        failure={m.join_page_we_could_not_open()}
      >
        {({ authorName, name, firstProof }) => (
          <Card className="space-y-5">
            <p className="font-serif text-lead">{m.join_page_would_like_to({ name, authorName })}</p>
            <p>{m.join_page_you_can_read()}</p>
            {signedIn && <p className="text-small text-faded">{m.join_page_joining_signs_this({ name })}</p>}
            {firstProof && <FirstProof mine={mine} onChange={setMine} />}
            <MainButton busy={joining.isPending && m.one_moment()} onPress={() => joining.mutate()}>
              {m.join_page_join_and_see()}
            </MainButton>
            {joining.isError && <FailureNotice title={m.join_page_that_did_not()} error={joining.error} />}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
