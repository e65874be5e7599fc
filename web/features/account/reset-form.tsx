import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { failedWith } from '../../lib/api-error';
import { ButtonLink, MainButton } from '../../ui/button';
import { PasswordField } from '../../ui/field';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { useForm } from '../../ui/use-form';
import { resetPassword } from './api';
import { LOGIN_NEWS } from './login-news';
import { PASSWORD_HINT, tooShort } from './new-password';

export function ResetForm({ token }: { token: string }): ReactNode {
  const [linkIsDead, setLinkIsDead] = useState(false);
  const form = useForm({
    fields: ['password', 'confirmation'],
    failureTitle: 'Error',
    failureText: 'Failed to reset password',
    check: ({ password, confirmation }) => [
      tooShort(password),
      confirmation !== password && {
        field: 'confirmation',
        title: "Passwords don't match",
        message: 'Please make sure both passwords are the same',
      },
    ],
    submit: async ({ password }) => {
      await resetPassword(token, password).catch((error: unknown) => {
        setLinkIsDead(failedWith(error, 'invalid_link'));
        throw error;
      });
      // A reset signs her out, which starts the page afresh. The history's state outlasts that.
      navigate('/reset-password', { replace: true, state: { done: true } });
      toast(LOGIN_NEWS.reset);
    },
  });
  return (
    <Form form={form}>
      {linkIsDead && (
        <ButtonLink href="/forgot-password" className="w-full">
          Request New Link
        </ButtonLink>
      )}
      <PasswordField
        {...form.field('password')}
        label="New Password"
        hint={PASSWORD_HINT}
        autoComplete="new-password"
      />
      <PasswordField {...form.field('confirmation')} label="Confirm Password" autoComplete="new-password" />
      <MainButton type="submit" busy={form.sending && 'Resetting...'}>
        Reset Password
      </MainButton>
    </Form>
  );
}
