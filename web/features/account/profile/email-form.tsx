import { useQuery } from '@tanstack/react-query';
import { type ReactNode, type Ref, useState } from 'react';
import { m } from '#messages';
import { usePerson } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { EmailField } from '../../../ui/email-field';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { required, useForm } from '../../../ui/use-form';
import { changeEmail, correctEmail, standingQuery } from './api';
import { ProofField, useCameBackFor, useProof } from './proof';

/** A confirmed address changes once the new one is confirmed. One that never was is simply corrected. */
export function EmailForm({ box }: { box?: Ref<HTMLInputElement> }): ReactNode {
  const { emailConfirmed } = usePerson();
  const [reply, setReply] = useState('');
  const standing = useQuery(standingQuery).data;
  const proof = useProof('email');
  const cameBack = useCameBackFor('email');
  const needsProof = emailConfirmed || standing?.registeredHere === false;
  const form = useForm({
    keepAs: 'email',
    fields: ['email', 'password'],
    failureTitle: m.email_form_email_change_failed(),
    check: ({ email }) => [required('email', email, m.email_form_your_new_email())],
    submit: async ({ email, password }, element) => {
      setReply(await proof.attempt((emailConfirmed ? changeEmail : correctEmail)(email, password)));
      element.reset();
    },
  });
  return (
    <Form form={form}>
      <EmailField
        {...form.field('email')}
        ref={box}
        label={m.email_form_new_email_address()}
        autoComplete="email"
        autoFocus={cameBack}
      />
      {needsProof && <ProofField {...form.field('password')} label={m.account_your_password()} proof={proof} />}
      {!(needsProof && proof.awaited) && (
        <Button type="submit" busy={form.sending && m.sending()}>
          {m.account_change_email_address()}
        </Button>
      )}
      {form.sent ? (
        <Notice tone="success" title={m.account_check_your_email()}>
          <p>{reply}</p>
        </Notice>
      ) : (
        standing?.pendingEmail && (
          <Notice>{m.email_form_we_are_waiting({ pendingEmail: standing.pendingEmail })}</Notice>
        )
      )}
    </Form>
  );
}
