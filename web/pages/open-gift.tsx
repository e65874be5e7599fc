import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { m } from '#messages';
import { askForLink } from '../features/account/api';
import { CodeField } from '../features/account/code-field';
import { openingQuery } from '../features/shop/gift/prepared/api';
import { Unopened } from '../features/shop/gift/prepared/unopened';
import { queryClient } from '../lib/query-client';
import { ActionButton } from '../ui/action-button';
import { Actions, ButtonLink, MainButton } from '../ui/button';
import { Card } from '../ui/card';
import { FailureNotice } from '../ui/failure-notice';
import { Form } from '../ui/form';
import { Loading } from '../ui/loading';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { required, useForm } from '../ui/use-form';

/** For the address on a certificate, typed by hand. */
function AskForCode({ onFound }: { onFound: (code: string) => void }): ReactNode {
  const form = useForm({
    fields: ['code'],
    failureTitle: m.open_gift_page_we_could_not(),
    check: ({ code }) => [required('code', code, m.open_gift_page_code_on_your())],
    submit: ({ code }) => queryClient.fetchQuery(openingQuery({ code })).then(() => onFound(code)),
  });
  return (
    <Page title={m.open_gift_page_open_your_gift()} lead={m.shop_someone_wants_to_hear_your()} width="narrow">
      <Card>
        <Form form={form}>
          <CodeField
            initialCode=""
            label={m.shop_gift_code()}
            hint={m.open_gift_page_it_is_on()}
            error={form.field('code').error}
          />
          <MainButton type="submit" busy={form.sending && m.open_gift_page_looking()}>
            {m.open_gift_page_find_my_gift()}
          </MainButton>
        </Form>
      </Card>
    </Page>
  );
}

/** She will keep the gift's mail, and come back by it. */
function Opened({ email }: { email: string | null }): ReactNode {
  const [sent, setSent] = useState(false);
  return (
    <Page title={m.open_gift_page_this_gift_has()} lead={m.open_gift_page_log_in_to()} width="narrow">
      <Actions>
        {email && (
          <ActionButton
            look="primary"
            size="large"
            busy={m.sending()}
            act={() => askForLink(email, '/').then(() => setSent(true))}
          >
            {m.open_gift_page_email_me_link()}
          </ActionButton>
        )}
        <ButtonLink href="/login" look={email ? 'quiet' : 'primary'}>
          {email ? m.open_gift_page_log_in_another() : m.log_in()}
        </ButtonLink>
      </Actions>
      {sent && email && (
        <Notice tone="success" title={m.shop_check_your_email()}>
          <p className="wrap-anywhere">{m.open_gift_page_if_your_account({ email })}</p>
        </Notice>
      )}
    </Page>
  );
}

/** It waits for a press, because mail scanners open links too. */
export default function OpenGiftPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const beside = new URLSearchParams(location.hash.slice(1));
  const inHand = { code: search.get('gift_code') ?? '', key: beside.get('key') ?? undefined };
  const { data: gift, error, refetch } = useQuery({ ...openingQuery(inHand), enabled: inHand.code !== '' });

  if (!inHand.code) return <AskForCode onFound={(code) => setSearch({ gift_code: code })} />;
  if (gift?.state === 'yours') return <Redirect to="/" replace />;
  if (gift?.state === 'opened') return <Opened email={gift.email} />;
  if (gift) return <Unopened inHand={inHand} gift={{ ...gift, email: beside.get('to') ?? gift.email }} />;
  if (!error) return <Loading>{m.shop_finding_your_gift()}</Loading>;
  return (
    <Page title={m.open_gift_page_open_your_gift()} width="narrow">
      <FailureNotice title={m.open_gift_page_we_could_not()} error={error} onRetry={refetch} />
      <Actions>
        <ButtonLink href="/open">{m.open_gift_page_type_code()}</ButtonLink>
        <ButtonLink href="/support">{m.contact_support()}</ButtonLink>
      </Actions>
    </Page>
  );
}
