import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { m } from '#messages';
import { resetLinkQuery } from '../features/account/api';
import { goToLogin } from '../features/account/login-news';
import { ResetForm } from '../features/account/reset-form';
import { failedWith } from '../lib/api-error';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

const REDIRECT_MS = 2000;

function ResetDone(): ReactNode {
  useEffect(() => {
    const timer = setTimeout(() => goToLogin('reset'), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Page title={m.reset_password_page_password_reset()} lead={m.reset_password_page_taking_you_to()} width="narrow" />
  );
}

export default function ResetPasswordPage(): ReactNode {
  const token = useSearchParams()[0].get('token');
  const done = useHistoryState<{ done?: true } | null>()?.done;
  const link = useQuery({ ...resetLinkQuery(token ?? ''), enabled: Boolean(token) });
  if (done) return <ResetDone />;
  if (!token || failedWith(link.error, 'invalid_link')) {
    return (
      <Page
        title={m.reset_password_page_invalid_reset_link()}
        lead={m.reset_password_page_this_password_reset()}
        width="narrow"
      >
        <ButtonLink href="/forgot-password" look="primary" size="large">
          {m.account_request_new_link()}
        </ButtonLink>
      </Page>
    );
  }
  return (
    <Page title={m.reset_password_page_choose_new_password()} width="narrow">
      <Card>
        <Loaded query={link} loading={m.account_checking_your_link()} failure={m.account_we_could_not_check_your()}>
          {() => <ResetForm token={token} />}
        </Loaded>
      </Card>
    </Page>
  );
}
