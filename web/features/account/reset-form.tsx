import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { m } from '#messages';
import { failedWith } from '../../lib/api-error';
import { ButtonLink, MainButton } from '../../ui/button';
import { Form } from '../../ui/form';
import { PasswordField } from '../../ui/password-field';
import { toast } from '../../ui/toast';
import { useForm } from '../../ui/use-form';
import { resetPassword } from './api';
import { LOGIN_NEWS } from './login-news';
import { PASSWORD_HINT, tooShort } from './new-password';

export function ResetForm({ token }: { token: string }): ReactNode {
  const [linkIsDead, setLinkIsDead] = useState(false);
  const form = useForm({
    fields: ['password', 'confirmation'],
    failureTitle: m.account_error(),
    failureText: m.reset_form_failed_to_reset(),
    check: ({ password, confirmation }) => [
      tooShort(password),
      confirmation !== password && {
        field: 'confirmation',
        title: m.account_passwords_dont_match(),
        message: m.reset_form_make_sure_both(),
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
          {m.account_request_new_link()}
        </ButtonLink>
      )}
      <PasswordField
        {...form.field('password')}
        label={m.account_new_password()}
        hint={PASSWORD_HINT}
        autoComplete="new-password"
      />
      <PasswordField {...form.field('confirmation')} label={m.account_confirm_password()} autoComplete="new-password" />
      <MainButton type="submit" busy={form.sending && m.reset_form_resetting()}>
        {m.reset_form_reset_password()}
      </MainButton>
    </Form>
  );
}
