import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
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
  return <Page title="Password Reset!" lead="Taking you to the login page..." width="narrow" />;
}

export default function ResetPasswordPage(): ReactNode {
  const token = useSearchParams()[0].get('token');
  const done = useHistoryState<{ done?: true } | null>()?.done;
  const link = useQuery({ ...resetLinkQuery(token ?? ''), enabled: Boolean(token) });
  if (done) return <ResetDone />;
  if (!token || failedWith(link.error, 'invalid_link')) {
    return (
      <Page title="Invalid Reset Link" lead="This password reset link is invalid or has expired." width="narrow">
        <ButtonLink href="/forgot-password" look="primary" size="large">
          Request New Link
        </ButtonLink>
      </Page>
    );
  }
  return (
    <Page title="Choose a New Password" width="narrow">
      <Card>
        <Loaded query={link} loading="Checking your link..." failure="We could not check your link">
          {() => <ResetForm token={token} />}
        </Loaded>
      </Card>
    </Page>
  );
}
