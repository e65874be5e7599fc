import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { ErrorSummary } from '../../ui/error-summary';
import { AS_TYPED, PasswordField, TextField } from '../../ui/field';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';
import { logIn } from './api';

export function LoginForm(): ReactNode {
  const form = useForm({
    fields: ['email', 'password'],
    failureTitle: 'Login failed',
    check: ({ email, password }) => [
      required('email', email, 'your email address'),
      password === '' && required('password', password, 'your password'),
    ],
    submit: async (credentials) => {
      await logIn(credentials);
      toast({ title: 'Welcome back!', text: "You've successfully logged in" });
    },
  });
  return (
    <form {...form.props} className="space-y-6">
      <ErrorSummary faults={form.faults} />
      <TextField {...form.field('email')} {...AS_TYPED} type="email" label="Email Address" autoComplete="username" />
      <PasswordField {...form.field('password')} label="Password" autoComplete="current-password" />
      <Button type="submit" look="primary" size="large" className="w-full" busy={form.sending && 'Logging in...'}>
        Log In
      </Button>
    </form>
  );
}
