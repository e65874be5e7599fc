import type { ReactNode } from 'react';
import { MainButton } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';
import { askForReset } from './api';

export function ForgotForm({ onSent }: { onSent: (email: string) => void }): ReactNode {
  const form = useForm({
    fields: ['email'],
    failureTitle: 'Error',
    failureText: 'Failed to send reset email',
    check: ({ email }) => [required('email', email, 'your email address')],
    submit: async ({ email }) => {
      toast({ title: 'Request received', text: await askForReset(email) });
      onSent(email);
    },
  });
  return (
    <Form form={form}>
      <EmailField {...form.field('email')} label="Email Address" autoComplete="username" />
      <MainButton type="submit" busy={form.sending && 'Sending...'}>
        Send Reset Link
      </MainButton>
    </Form>
  );
}
