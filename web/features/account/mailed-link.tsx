import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { m } from '#messages';
import { useAccount } from '../../lib/session';
import { ButtonLink, MainButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { FailureNotice } from '../../ui/failure-notice';
import { Page } from '../../ui/page';

interface MailedLinkProps {
  title: string;
  lead: string;
  action: string;
  doneTitle: string;
  /** Resolves with what to tell her. */
  follow: (token: string) => Promise<string>;
}

/** The page behind a link in her mail. It waits for a press, because mail scanners open links too. */
export function MailedLink({ title, lead, action, doneTitle, follow }: MailedLinkProps): ReactNode {
  const token = useSearchParams()[0].get('token');
  const signedIn = Boolean(useAccount());
  const following = useMutation({ mutationFn: follow });
  const toProfile = (
    <ButtonLink href={signedIn ? '/profile' : '/login?next=/profile'}>{m.mailed_link_go_to_your()}</ButtonLink>
  );

  if (!token) {
    return (
      <Page title={m.mailed_link_this_link_is()} lead={m.mailed_link_open_it_again()} width="narrow">
        {toProfile}
      </Page>
    );
  }
  if (following.isSuccess) {
    return (
      <Page title={doneTitle} lead={following.data} width="narrow">
        <ButtonLink href={signedIn ? '/' : '/login'} look="primary">
          {m.mailed_link_continue_your_story()}
        </ButtonLink>
      </Page>
    );
  }
  return (
    <Page title={title} width="narrow">
      <Card className="space-y-6">
        <p>{lead}</p>
        <MainButton busy={following.isPending && m.one_moment()} onPress={() => following.mutate(token)}>
          {action}
        </MainButton>
        {following.isError && (
          <FailureNotice title={m.mailed_link_that_did_not()} error={following.error}>
            <div className="pt-2">{toProfile}</div>
          </FailureNotice>
        )}
      </Card>
    </Page>
  );
}
