import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import type { Family } from '../../../schema/family';
import { localeOf } from '../../../schema/locales';
import { localeOptions } from '../../lib/language-names';
import { useAuthor } from '../../lib/session';
import { Button, ButtonLink } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { FailureNotice } from '../../ui/failure-notice';
import { TextField } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { rich } from '../../ui/rich';
import { Select } from '../../ui/select';
import { required, useForm } from '../../ui/use-form';
import UnconfirmedNotice from '../account/profile/unconfirmed-notice';
import { invite } from './api';
import { Section } from './section';

function WhatTheySee(): ReactNode {
  return (
    <div className="space-y-3 rounded-xl bg-linen p-5">
      <h3 className="text-lead">{m.invite_form_what_they_will()}</h3>
      <ul className="list-disc space-y-1 pl-6">
        <li>{m.invite_form_how_many_stories()}</li>
        <li>{m.invite_form_your_saved_stories()}</li>
      </ul>
      <p>{rich(m.invite_form_they_never_see, { marked: <strong>{m.invite_form_every_story_is()}</strong> })}</p>
      <ButtonLink href="/responses" size="small">
        {m.invite_form_choose_which_stories()}
      </ButtonLink>
    </div>
  );
}

function Invitations({ givers }: Pick<Family, 'givers'>): ReactNode {
  const [invited, setInvited] = useState('');
  // A buyer who left no name cannot be invited in one press, so the form starts with that address.
  const unnamed = givers.find(({ name }) => !name)?.email;
  const named = givers.filter(({ name }) => name);

  async function send(name: string, email: string, locale?: string): Promise<void> {
    setInvited('');
    await invite(name, email, locale ? localeOf(locale) : undefined);
    setInvited(email);
  }

  const offer = useMutation({ mutationFn: ({ name, email }: Family['givers'][number]) => send(name, email) });
  const form = useForm({
    keepAs: 'invitation',
    fields: ['name', 'email', 'locale'],
    failureTitle: m.invite_form_we_could_not(),
    check: ({ name, email }) => [
      required('name', name, m.invite_form_their_name()),
      required('email', email, m.invite_form_their_email_address()),
    ],
    submit: ({ name, email, locale }, element) => send(name, email, locale).then(() => element.reset()),
  });

  return (
    <>
      {named.map(({ name, email }) => (
        <div key={email} className="space-y-3 border-b border-rule pb-5">
          <p>{m.invite_form_gave_you_reminis({ name, email })}</p>
          <Button
            look="primary"
            icon={Send}
            busy={offer.isPending && m.sending()}
            onPress={() => offer.mutate({ name, email })}
          >
            {m.invite_form_invite({ name })}
          </Button>
        </div>
      ))}
      {offer.isError && <FailureNotice title={m.invite_form_we_could_not()} error={offer.error} />}
      {invited && <Notice tone="success" title={m.invite_form_we_sent_invitation({ invited })} />}
      <Form form={form} className="max-w-xl space-y-5">
        {unnamed && <p>{m.invite_form_gave_you_reminis_to({ unnamed })}</p>}
        <TextField {...form.field('name')} label={m.invite_form_their_name_2()} autoComplete="off" />
        <EmailField
          key={unnamed}
          defaultValue={unnamed}
          {...form.field('email')}
          label={m.invite_form_their_email_address_2()}
          autoComplete="off"
        />
        <Select
          {...form.field('locale')}
          label={m.invite_form_language()}
          options={localeOptions()}
          defaultValue={getLocale()}
        />
        <Button
          type="submit"
          look={named.length > 0 ? 'secondary' : 'primary'}
          icon={Send}
          busy={form.sending && m.sending()}
        >
          {m.invite_form_send_invitation()}
        </Button>
      </Form>
    </>
  );
}

export function InviteForm({ givers }: Pick<Family, 'givers'>): ReactNode {
  const { emailConfirmed } = useAuthor();
  return (
    <Section title={m.invite_form_invite_someone()} lead={m.invite_form_it_is_free()}>
      <WhatTheySee />
      {emailConfirmed ? (
        <Invitations givers={givers} />
      ) : (
        <>
          <p>{m.invite_form_you_can_invite()}</p>
          <UnconfirmedNotice />
          <ButtonLink href="/profile" look="quiet" size="small">
            {m.invite_form_change_your_address()}
          </ButtonLink>
        </>
      )}
    </Section>
  );
}
