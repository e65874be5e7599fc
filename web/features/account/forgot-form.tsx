import type { ReactNode } from 'react';
import { m } from '#messages';
import { MainButton } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';
import { askForReset } from './api';

export function ForgotForm({ onSent }: { onSent: (email: string) => void }): ReactNode {
  const form = useForm({
    fields: ['email'],
    failureTitle: m.account_error(),
    failureText: m.forgot_form_failed_to_send(),
    check: ({ email }) => [required('email', email, m.account_your_email_address())],
    submit: async ({ email }) => {
      toast({ title: m.forgot_form_request_received(), text: await askForReset(email) });
      onSent(email);
    },
  });
  return (
    <Form form={form}>
      <EmailField {...form.field('email')} label={m.email_address()} autoComplete="username" />
      <MainButton type="submit" busy={form.sending && m.sending()}>
        {m.forgot_form_send_reset_link()}
      </MainButton>
    </Form>
  );
}
