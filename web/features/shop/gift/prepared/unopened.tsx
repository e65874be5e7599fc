import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { fullName } from '../../../../../schema/accounts';
import type { Opening } from '../../../../../schema/prepared';
import { languageName } from '../../../../lib/language-names';
import { useAccount } from '../../../../lib/session';
import { ActionButton } from '../../../../ui/action-button';
import { Button, MainButton } from '../../../../ui/button';
import { Card } from '../../../../ui/card';
import { EmailField } from '../../../../ui/email-field';
import { TextField } from '../../../../ui/field';
import { Form } from '../../../../ui/form';
import { Notice } from '../../../../ui/notice';
import { Page } from '../../../../ui/page';
import { rich } from '../../../../ui/rich';
import { required, useForm } from '../../../../ui/use-form';
import { type InHand, openGift, openInMyAccount } from './api';

interface UnopenedProps {
  inHand: InHand;
  gift: Opening & { state: 'waiting' };
}

/** It asks only for what the giver did not supply, and shows the rest, so that her press agrees to it. */
function NewAccount({ inHand, gift }: UnopenedProps): ReactNode {
  const [changing, setChanging] = useState(false);
  const [mailedTo, setMailedTo] = useState('');
  const [asksName, asksEmail] = [changing || !gift.firstName, changing || !gift.email];
  const form = useForm({
    fields: ['firstName', 'lastName', 'email'],
    failureTitle: m.unopened_we_could_not(),
    check: ({ firstName, email }) => [
      asksName && required('firstName', firstName, m.unopened_your_first_name()),
      asksEmail && required('email', email, m.unopened_your_email_address()),
    ],
    submit: async (typed) => {
      const { firstName, lastName } = asksName ? typed : gift;
      const email = asksEmail ? typed.email : (gift.email ?? '');
      setMailedTo((await openGift(inHand, { firstName, lastName, email })) ? '' : email);
    },
  });
  return (
    <Form form={form}>
      {asksName && (
        <>
          <TextField
            {...form.field('firstName')}
            label={m.unopened_your_first_name_2()}
            defaultValue={gift.firstName}
            autoComplete="given-name"
            autoFocus={changing}
          />
          <TextField
            {...form.field('lastName')}
            label={m.unopened_your_last_name()}
            defaultValue={gift.lastName}
            autoComplete="family-name"
          />
        </>
      )}
      {asksEmail && (
        <EmailField
          {...form.field('email')}
          label={m.unopened_your_email_address_2()}
          hint={m.unopened_one_that_only()}
          defaultValue={gift.email ?? ''}
          autoComplete="email"
        />
      )}
      <MainButton type="submit" busy={form.sending && m.unopened_opening()}>
        {m.unopened_open_my_gift()}
      </MainButton>
      {mailedTo && (
        <Notice tone="success" title={m.shop_check_your_email()}>
          <p className="wrap-anywhere">{m.unopened_has_reminis_account({ mailedTo })}</p>
        </Notice>
      )}
      <div className="space-y-1 text-small wrap-anywhere text-faded">
        {!asksName && (
          <p>{rich(m.unopened_your_book_will, { name: <bdi className="font-bold">{fullName(gift)}</bdi> })}</p>
        )}
        {!asksEmail && <p>{rich(m.unopened_you_will_log, { email: <strong>{gift.email}</strong> })}</p>}
        {gift.language && <p>{m.unopened_we_will_listen({ language: languageName(gift.language) })}</p>}
        <p>{m.unopened_there_is_nothing()}</p>
      </div>
      {!(asksName && asksEmail) && (
        <Button look="quiet" size="small" onPress={() => setChanging(true)}>
          {m.unopened_change_my_name()}
        </Button>
      )}
    </Form>
  );
}

export function Unopened({ inHand, gift }: UnopenedProps): ReactNode {
  const account = useAccount();
  const signedIn = account?.scope === 'full' ? account : null;
  // Whoever is signed in may be the giver, at her side with her own tablet.
  const [isMine, setIsMine] = useState(Boolean(signedIn) && (gift.email ?? signedIn?.email) === signedIn?.email);
  const name = gift.firstName || gift.toName;
  return (
    <Page
      title={m.shop_your_gift()}
      heading={name ? m.unopened_hello({ name }) : m.unopened_gift_for_you()}
      lead={m.unopened_would_love_to({ fromName: gift.fromName || m.unopened_someone() })}
      width="narrow"
    >
      <Card className="space-y-5">
        {gift.message && (
          <blockquote dir="auto" className="border-l-4 border-gilt pl-4 font-serif wrap-anywhere whitespace-pre-line">
            {gift.message}
          </blockquote>
        )}
        {signedIn && isMine ? (
          <>
            <ActionButton
              look="primary"
              size="large"
              className="w-full"
              busy={m.unopened_opening()}
              failure={m.unopened_we_could_not()}
              act={() => openInMyAccount(inHand)}
            >
              {m.unopened_open_my_gift()}
            </ActionButton>
            <p className="text-small wrap-anywhere text-faded">
              {rich(m.unopened_it_will_be, { email: <strong>{signedIn.email}</strong> })}
            </p>
          </>
        ) : (
          <NewAccount inHand={inHand} gift={gift} />
        )}
      </Card>
      {signedIn && (
        <Notice title={m.unopened_is_logged_in({ fullName: fullName(signedIn) })}>
          {!isMine && <p>{m.unopened_opening_gift_logs()}</p>}
          <Button size="small" onPress={() => setIsMine(!isMine)}>
            {isMine ? m.unopened_gift_is_for() : m.unopened_add_it_to()}
          </Button>
        </Notice>
      )}
    </Page>
  );
}
