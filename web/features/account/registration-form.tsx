import type { ReactNode } from 'react';
import { PLANS } from '../../../schema/plans';
import { MainButton } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { PasswordField, TextField } from '../../ui/field';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';
import { register } from './api';
import { PASSWORD_HINT, tooShort } from './new-password';

export function RegistrationForm({ accessCode, address }: { accessCode: string; address: string }): ReactNode {
  const form = useForm({
    keepAs: 'registration',
    fields: ['firstName', 'lastName', 'email', 'password', 'confirmation'],
    failureTitle: 'Registration failed',
    failureText: 'Please try again',
    check: ({ firstName, lastName, email, password, confirmation }) => [
      required('firstName', firstName, 'your first name'),
      required('lastName', lastName, 'your last name'),
      required('email', email, 'your email address'),
      password !== '' && tooShort(password),
      confirmation !== password && {
        field: 'confirmation',
        title: "Passwords don't match",
        message: 'Please make sure your passwords match',
      },
    ],
    submit: async ({ confirmation: _, password, ...details }) => {
      const author = await register({ ...details, password: password || undefined, accessCode });
      toast({ title: 'Account created!', text: `Your ${PLANS[author.subscriptionTier].name} plan is ready.` });
    },
  });
  return (
    <Form form={form}>
      <TextField {...form.field('firstName')} label="First Name" autoComplete="given-name" />
      <TextField {...form.field('lastName')} label="Last Name" autoComplete="family-name" />
      <EmailField
        {...form.field('email')}
        label="Email Address"
        defaultValue={address}
        hint="You will use it to log in."
        autoComplete="email"
      />
      <div className="space-y-1 border-t border-rule pt-6">
        <p className="font-semibold">You do not need a password</p>
        <p className="text-small text-faded">
          Leave the next two boxes empty, and we will email you a link whenever you need to sign in.
        </p>
      </div>
      <PasswordField {...form.field('password')} label="Password" hint={PASSWORD_HINT} autoComplete="new-password" />
      <PasswordField {...form.field('confirmation')} label="Confirm Password" autoComplete="new-password" />
      <MainButton type="submit" busy={form.sending && 'Creating Account...'}>
        Create Account
      </MainButton>
    </Form>
  );
}
