import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Family } from '../../../schema/family';
import { useAuthor } from '../../lib/session';
import { Button, ButtonLink } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { FailureNotice } from '../../ui/failure-notice';
import { TextField } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { required, useForm } from '../../ui/use-form';
import UnconfirmedNotice from '../account/profile/unconfirmed-notice';
import { invite } from './api';
import { Section } from './section';

function WhatTheySee(): ReactNode {
  return (
    <div className="space-y-3 rounded-xl bg-linen p-5">
      <h3 className="text-lead">What they will see</h3>
      <ul className="list-disc space-y-1 pl-6">
        <li>How many stories you have told in each stage of your life.</li>
        <li>Your saved stories, with their recordings and photos, including those you have already told.</li>
      </ul>
      <p>
        <strong>Every story is shared unless you say otherwise.</strong> They never see unfinished answers, or a story
        you mark “Book only” or “Only me”.
      </p>
      <ButtonLink href="/responses" size="small">
        Choose Which Stories to Share
      </ButtonLink>
    </div>
  );
}

function Invitations({ givers }: Pick<Family, 'givers'>): ReactNode {
  const [invited, setInvited] = useState('');
  // A buyer who left no name cannot be invited in one press, so the form starts with that address.
  const unnamed = givers.find(({ name }) => !name)?.email;
  const named = givers.filter(({ name }) => name);

  async function send(name: string, email: string): Promise<void> {
    setInvited('');
    await invite(name, email);
    setInvited(email);
  }

  const offer = useMutation({ mutationFn: ({ name, email }: Family['givers'][number]) => send(name, email) });
  const form = useForm({
    keepAs: 'invitation',
    fields: ['name', 'email'],
    failureTitle: 'We could not send the invitation',
    check: ({ name, email }) => [required('name', name, 'their name'), required('email', email, 'their email address')],
    submit: ({ name, email }, element) => send(name, email).then(() => element.reset()),
  });

  return (
    <>
      {named.map(({ name, email }) => (
        <div key={email} className="space-y-3 border-b border-rule pb-5">
          <p>
            {name} ({email}) gave you Reminis.
          </p>
          <Button
            look="primary"
            icon={Send}
            busy={offer.isPending && 'Sending...'}
            onPress={() => offer.mutate({ name, email })}
          >
            Invite {name}
          </Button>
        </div>
      ))}
      {offer.isError && <FailureNotice title="We could not send the invitation" error={offer.error} />}
      {invited && <Notice tone="success" title={`We sent an invitation to ${invited}`} />}
      <Form form={form} className="max-w-xl space-y-5">
        {unnamed && <p>{unnamed} gave you Reminis. To invite them, just add their name.</p>}
        <TextField {...form.field('name')} label="Their name" autoComplete="off" />
        <EmailField
          key={unnamed}
          defaultValue={unnamed}
          {...form.field('email')}
          label="Their email address"
          autoComplete="off"
        />
        <Button
          type="submit"
          look={named.length > 0 ? 'secondary' : 'primary'}
          icon={Send}
          busy={form.sending && 'Sending...'}
        >
          Send Invitation
        </Button>
      </Form>
    </>
  );
}

export function InviteForm({ givers }: Pick<Family, 'givers'>): ReactNode {
  const { emailConfirmed } = useAuthor();
  return (
    <Section title="Invite Someone" lead="It is free for them, and they need no password.">
      <WhatTheySee />
      {emailConfirmed ? (
        <Invitations givers={givers} />
      ) : (
        <>
          <p>You can invite people once your own address is confirmed.</p>
          <UnconfirmedNotice />
          <ButtonLink href="/profile" look="quiet" size="small">
            Change Your Address in Your Profile
          </ButtonLink>
        </>
      )}
    </Section>
  );
}
