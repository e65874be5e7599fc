import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LoginForm } from '../features/account/login-form';
import { useLoginNews } from '../features/account/login-news';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

export default function LoginPage(): ReactNode {
  const news = useLoginNews();
  return (
    <Page title="Log In" lead={news ? undefined : 'Your story is just where you left it.'} width="narrow">
      {news && (
        <Notice tone="success" title={news.title}>
          <p>{news.text}</p>
        </Notice>
      )}
      <Card>
        <LoginForm />
        <ButtonLink href="/forgot-password" look="quiet" className="mt-3 w-full">
          Forgot password?
        </ButtonLink>
      </Card>
      <p>
        New here, with a code?{' '}
        <Link href="/register" className="link py-3">
          Create your account
        </Link>
      </p>
    </Page>
  );
}
