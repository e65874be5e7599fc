import type { ReactNode } from 'react';
import { MIN_PASSWORD_LENGTH } from '../../../schema/limits';
import { PLANS } from '../../../schema/plans';
import { Button } from '../../ui/button';
import { ErrorSummary } from '../../ui/error-summary';
import { AS_TYPED, PasswordField, TextField } from '../../ui/field';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';
import { register } from './api';

export function RegistrationForm({ accessCode }: { accessCode: string }): ReactNode {
  const form = useForm({
    fields: ['firstName', 'lastName', 'email', 'password', 'confirmation'],
    failureTitle: 'Registration failed',
    check: ({ firstName, lastName, email, password, confirmation }) => [
      required('firstName', firstName, 'your first name'),
      required('lastName', lastName, 'your last name'),
      required('email', email, 'your email address'),
      password.length < MIN_PASSWORD_LENGTH && {
        field: 'password',
        title: 'Password too short',
        message: `Password must be at least ${MIN_PASSWORD_LENGTH} characters`,
      },
      confirmation !== password && {
        field: 'confirmation',
        title: "Passwords don't match",
        message: 'Please make sure your passwords match',
      },
    ],
    submit: async ({ confirmation: _, ...details }) => {
      const author = await register({ ...details, accessCode });
      toast({ title: 'Account created!', text: `Your ${PLANS[author.subscriptionTier].name} plan is ready.` });
    },
  });
  return (
    <form {...form.props} className="space-y-6">
      <ErrorSummary faults={form.faults} />
      <TextField {...form.field('firstName')} label="First Name" autoComplete="given-name" />
      <TextField {...form.field('lastName')} label="Last Name" autoComplete="family-name" />
      <TextField
        {...form.field('email')}
        {...AS_TYPED}
        type="email"
        label="Email Address"
        hint="You will use it to log in."
        autoComplete="email"
      />
      <PasswordField
        {...form.field('password')}
        label="Password"
        hint={`At least ${MIN_PASSWORD_LENGTH} characters. A few words you will remember make a good one.`}
        autoComplete="new-password"
      />
      <PasswordField {...form.field('confirmation')} label="Confirm Password" autoComplete="new-password" />
      <Button type="submit" look="primary" size="large" className="w-full" busy={form.sending && 'Creating Account...'}>
        Create Account
      </Button>
    </form>
  );
}
