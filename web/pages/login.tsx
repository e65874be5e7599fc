import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LoginForm } from '../features/account/login-form';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Page } from '../ui/page';

export default function LoginPage(): ReactNode {
  return (
    <Page title="Log In" lead="Your story is just where you left it." width="narrow">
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
