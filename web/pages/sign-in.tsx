import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { m } from '#messages';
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
    <ButtonLink href="/">{m.sign_in_page_go_to_home()}</ButtonLink>
  ) : (
    <ButtonLink href="/login">{m.sign_in_page_sign_in_another()}</ButtonLink>
  );
}

function UnknownLink(): ReactNode {
  return (
    <Page title={m.sign_in_page_we_do_not()} lead={m.sign_in_page_it_may_be()} width="narrow">
      <OtherWay />
    </Page>
  );
}

function ExpiredLink({ token }: { token: string }): ReactNode {
  return (
    <Page title={m.sign_in_page_this_link_has()} width="narrow">
      <Card className="space-y-6">
        <p>{m.sign_in_page_each_link_works()}</p>
        <MailMeButton send={() => renewLink(token)} sentText={m.sign_in_page_fresh_link_is()}>
          {m.sign_in_page_email_me_fresh()}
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
    <Page
      title={m.sign_in_page_sign_in()}
      heading={name ? m.sign_in_page_welcome({ name }) : m.sign_in_page_welcome_2()}
      width="narrow"
    >
      <Loaded query={link} loading={m.account_checking_your_link()} failure={m.account_we_could_not_check_your()}>
        {({ firstProof }) => (
          <Card className="space-y-6">
            <p>{m.sign_in_page_press_button_and()}</p>
            {firstProof && <FirstProof mine={mine} onChange={setMine} />}
            <Button
              look="primary"
              size="large"
              className="min-h-20 w-full text-lead"
              busy={following.isPending && m.one_moment()}
              onPress={following.mutate}
            >
              {m.sign_in_page_open_reminis()}
            </Button>
            {following.isError && <FailureNotice title={m.sign_in_page_we_could_not_sign()} error={following.error} />}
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
