import { PhoneOutgoing } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { MainButton } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Form } from '../../ui/form';
import { required, useForm } from '../../ui/use-form';

export function DialForm({ onDial }: { onDial: (from: string) => Promise<void> }): ReactNode {
  const form = useForm({
    fields: ['phoneNumber'],
    check: ({ phoneNumber }) => [required('phoneNumber', phoneNumber, m.dial_form_number_to_call())],
    submit: ({ phoneNumber }) => onDial(phoneNumber),
    failureTitle: m.dial_form_call_was_not(),
  });
  return (
    <Form form={form}>
      <TextField
        label={m.dial_form_number_to_call_from()}
        hint={m.dial_form_one_that_you()}
        type="tel"
        autoComplete="tel"
        {...form.field('phoneNumber')}
      />
      <MainButton type="submit" icon={PhoneOutgoing} busy={form.sending && m.call_now_calling()}>
        {m.dial_form_call_reminis()}
      </MainButton>
    </Form>
  );
}
