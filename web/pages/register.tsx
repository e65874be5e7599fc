import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { m } from '#messages';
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

  if (mailed.isLoading) return <Loading>{m.register_page_opening_your_gift()}</Loading>;
  if (!verified) {
    return (
      <Page
        title={m.register_page_begin_your_story()}
        eyebrow={m.register_page_step_1_of()}
        lead={m.register_page_first_code_that()}
        width="narrow"
      >
        {mailed.isError && <FailureNotice title={m.register_page_we_could_not()} error={mailed.error} />}
        <Card>
          <CodeForm initialCode={code} onVerified={setTyped} />
        </Card>
        <p>
          {m.register_page_no_code_yet()}{' '}
          <Link href="/start" className="link py-3">
            {m.register_page_buy_reminis_for()}
          </Link>
        </p>
      </Page>
    );
  }
  return (
    <Page
      title={m.register_page_create_your_account()}
      eyebrow={m.register_page_step_2_of()}
      lead={m.register_page_your_code_is({ plan: PLANS[verified.plan].name() })}
      width="narrow"
    >
      <Card>
        <RegistrationForm accessCode={verified.code} address={address} />
      </Card>
      <p>
        {m.register_page_already_have_account()}{' '}
        <Link href={`/login?${new URLSearchParams({ next: `/redeem?code=${verified.code}` })}`} className="link py-3">
          {m.register_page_log_in_and()}
        </Link>
      </p>
    </Page>
  );
}
