import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { PLANS } from '../../schema/plans';
import { CodeForm, type VerifiedCode } from '../features/account/code-form';
import { RegistrationForm } from '../features/account/registration-form';
import { Card } from '../ui/card';
import { Page } from '../ui/page';

export default function RegisterPage(): ReactNode {
  const [query] = useSearchParams();
  const [verified, setVerified] = useState<VerifiedCode | null>(null);

  if (!verified) {
    return (
      <Page title="Begin Your Story" eyebrow="Step 1 of 2" lead="First, the code that opens your book." width="narrow">
        <Card>
          <CodeForm initialCode={query.get('gift_code') ?? ''} onVerified={setVerified} />
        </Card>
        <p>
          No code yet?{' '}
          <Link href="/start" className="link py-3">
            Buy Reminis for yourself or as a gift
          </Link>
        </p>
      </Page>
    );
  }
  return (
    <Page
      title="Create Your Account"
      eyebrow="Step 2 of 2"
      lead={`Your code is good for the ${PLANS[verified.plan].name} plan. Give your name as you would like it on your book.`}
      width="narrow"
    >
      <Card>
        <RegistrationForm accessCode={verified.code} />
      </Card>
      <p>
        Already have an account?{' '}
        <Link href={`/login?${new URLSearchParams({ next: `/redeem?code=${verified.code}` })}`} className="link py-3">
          Log in, and add the code to it
        </Link>
      </p>
    </Page>
  );
}
