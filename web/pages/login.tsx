import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { m } from '#messages';
import { LoginForm } from '../features/account/login-form';
import { useLoginNews } from '../features/account/login-news';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

export default function LoginPage(): ReactNode {
  const news = useLoginNews();
  return (
    <Page title={m.log_in()} lead={news ? undefined : m.login_page_your_story_is()} width="narrow">
      {news && (
        <Notice tone="success" title={news.title}>
          <p>{news.text}</p>
        </Notice>
      )}
      <Card>
        <LoginForm />
        <ButtonLink href="/forgot-password" look="quiet" className="mt-3 w-full">
          {m.account_forgot_password()}
        </ButtonLink>
      </Card>
      <p>
        {m.login_page_new_here_with()}{' '}
        <Link href="/register" className="link py-3">
          {m.login_page_create_your_account()}
        </Link>
      </p>
    </Page>
  );
}
