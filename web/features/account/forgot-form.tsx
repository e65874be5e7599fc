import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { ErrorSummary } from '../../ui/error-summary';
import { AS_TYPED, TextField } from '../../ui/field';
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
    <form {...form.props} className="space-y-6">
      <ErrorSummary faults={form.faults} />
      <TextField {...form.field('email')} {...AS_TYPED} type="email" label="Email Address" autoComplete="username" />
      <Button type="submit" look="primary" size="large" className="w-full" busy={form.sending && 'Sending...'}>
        Send Reset Link
      </Button>
    </form>
  );
}
