import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { PLANS } from '../../schema/plans';
import { verifyCode } from '../features/account/api';
import { CodeForm, type VerifiedCode } from '../features/account/code-form';
import { RegistrationForm } from '../features/account/registration-form';
import { Card } from '../ui/card';
import { FailureNotice } from '../ui/failure-notice';
import { Loading } from '../ui/loading';
import { Page } from '../ui/page';

export default function RegisterPage(): ReactNode {
  const [query] = useSearchParams();
  const code = query.get('gift_code') ?? '';
  // The gift mail's button brings her code and her address, which leaves only her name to give.
  const address = new URLSearchParams(location.hash.slice(1)).get('to') ?? '';
  const mailed = useQuery({
    queryKey: ['mailed-code', code],
    queryFn: async (): Promise<VerifiedCode> => ({ code, plan: await verifyCode(code) }),
    enabled: address !== '' && code !== '',
    gcTime: 0,
  });
  const [typed, setTyped] = useState<VerifiedCode | null>(null);
  const verified = typed ?? mailed.data;

  if (mailed.isLoading) return <Loading>Opening your gift...</Loading>;
  if (!verified) {
    return (
      <Page title="Begin Your Story" eyebrow="Step 1 of 2" lead="First, the code that opens your book." width="narrow">
        {mailed.isError && <FailureNotice title="We could not open your gift" error={mailed.error} />}
        <Card>
          <CodeForm initialCode={code} onVerified={setTyped} />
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
        <RegistrationForm accessCode={verified.code} address={address} />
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
