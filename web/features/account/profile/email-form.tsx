import { useQuery } from '@tanstack/react-query';
import { type ReactNode, type Ref, useState } from 'react';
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
    failureTitle: 'Email Change Failed',
    check: ({ email }) => [required('email', email, 'your new email address')],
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
        label="New Email Address"
        autoComplete="email"
        autoFocus={cameBack}
      />
      {needsProof && <ProofField {...form.field('password')} label="Your Password" proof={proof} />}
      {!(needsProof && proof.awaited) && (
        <Button type="submit" busy={form.sending && 'Sending...'}>
          Change Email Address
        </Button>
      )}
      {form.sent ? (
        <Notice tone="success" title="Check Your Email">
          <p>{reply}</p>
        </Notice>
      ) : (
        standing?.pendingEmail && (
          <Notice>We are waiting for you to follow the link sent to {standing.pendingEmail}.</Notice>
        )
      )}
    </Form>
  );
}
