import { Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button';
import { EmailField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { required, useForm } from '../../../ui/use-form';
import { changeEmail } from './api';
import { ProfileCard } from './profile-card';
import { ProofField, useProof } from './proof';

export function EmailCard(): ReactNode {
  const [reply, setReply] = useState('');
  const proof = useProof();
  const form = useForm({
    keepAs: 'email',
    fields: ['email', 'password'],
    failureTitle: 'Email Change Failed',
    check: ({ email }) => [required('email', email, 'your new email address')],
    submit: async ({ email, password }, element) => {
      setReply(await proof.attempt(changeEmail(email, password)));
      element.reset();
    },
  });
  return (
    <ProfileCard
      title="Change Email Address"
      icon={Mail}
      lead="We send a link to the new address. Until you follow it, you log in with the old one."
    >
      <Form form={form}>
        <EmailField {...form.field('email')} label="New Email Address" autoComplete="email" />
        <ProofField {...form.field('password')} label="Your Password" proof={proof} />
        <Button type="submit" busy={form.sending && 'Sending...'}>
          Change Email Address
        </Button>
        {form.sent && (
          <Notice tone="success" title="Check Your Email">
            <p>{reply}</p>
          </Notice>
        )}
      </Form>
    </ProfileCard>
  );
}
