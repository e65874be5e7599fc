import { Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { ErrorSummary } from '../../ui/error-summary';
import { AS_TYPED, PasswordField, TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { required, useForm } from '../../ui/use-form';
import { changeEmail } from './api';
import { ProfileCard } from './profile-card';

export function EmailCard(): ReactNode {
  const [reply, setReply] = useState('');
  const form = useForm({
    fields: ['email', 'password'],
    failureTitle: 'Email Change Failed',
    check: ({ email, password }) => [
      required('email', email, 'your new email address'),
      password === '' && required('password', password, 'your password'),
    ],
    submit: async ({ email, password }, element) => {
      setReply(await changeEmail(email, password));
      element.reset();
    },
  });
  return (
    <ProfileCard
      title="Change Email Address"
      icon={Mail}
      lead="We send a link to the new address. Until you follow it, you log in with the old one."
    >
      <form {...form.props} className="space-y-5">
        <ErrorSummary faults={form.faults} />
        <TextField {...form.field('email')} {...AS_TYPED} type="email" label="New Email Address" autoComplete="email" />
        <PasswordField {...form.field('password')} label="Your Password" autoComplete="current-password" />
        <Button type="submit" busy={form.sending && 'Sending...'}>
          Change Email Address
        </Button>
        {form.sent && (
          <Notice tone="success" title="Check Your Email">
            <p>{reply}</p>
          </Notice>
        )}
      </form>
    </ProfileCard>
  );
}
