import type { ReactNode } from 'react';
import { m } from '#messages';
import { PLANS } from '../../../schema/plans';
import { MainButton } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { TextField } from '../../ui/field';
import { Form } from '../../ui/form';
import { PasswordField } from '../../ui/password-field';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';
import { register } from './api';
import { PASSWORD_HINT, tooShort } from './new-password';

export function RegistrationForm({ accessCode, address }: { accessCode: string; address: string }): ReactNode {
  const form = useForm({
    keepAs: 'registration',
    fields: ['firstName', 'lastName', 'email', 'password', 'confirmation'],
    failureTitle: m.registration_form_registration_failed(),
    failureText: m.registration_form_try_again(),
    check: ({ firstName, lastName, email, password, confirmation }) => [
      required('firstName', firstName, m.account_your_first_name()),
      required('lastName', lastName, m.account_your_last_name()),
      required('email', email, m.account_your_email_address()),
      password !== '' && tooShort(password),
      confirmation !== password && {
        field: 'confirmation',
        title: m.account_passwords_dont_match(),
        message: m.registration_form_make_sure_your(),
      },
    ],
    submit: async ({ confirmation: _, password, ...details }) => {
      const author = await register({ ...details, password: password || undefined, accessCode });
      toast({
        title: m.registration_form_account_created(),
        text: m.registration_form_your_plan_is({ plan: PLANS[author.subscriptionTier].name() }),
      });
    },
  });
  return (
    <Form form={form}>
      <TextField {...form.field('firstName')} label={m.account_first_name()} autoComplete="given-name" />
      <TextField {...form.field('lastName')} label={m.account_last_name()} autoComplete="family-name" />
      <EmailField
        {...form.field('email')}
        label={m.email_address()}
        defaultValue={address}
        hint={m.registration_form_you_will_use()}
        autoComplete="email"
      />
      <div className="space-y-1 border-t border-rule pt-6">
        <p className="font-semibold">{m.registration_form_you_do_not()}</p>
        <p className="text-small text-faded">{m.registration_form_leave_next_two()}</p>
      </div>
      <PasswordField
        {...form.field('password')}
        label={m.account_password()}
        hint={PASSWORD_HINT}
        autoComplete="new-password"
      />
      <PasswordField {...form.field('confirmation')} label={m.account_confirm_password()} autoComplete="new-password" />
      <MainButton type="submit" busy={form.sending && m.registration_form_creating_account()}>
        {m.registration_form_create_account()}
      </MainButton>
    </Form>
  );
}
