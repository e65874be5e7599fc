import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { fullName } from '../../../../schema/accounts';
import { TICKET_SUBJECTS } from '../../../../schema/support';
import { ApiError, isPassing } from '../../../lib/api-error';
import { useSession } from '../../../lib/session';
import { MainButton } from '../../../ui/button';
import { EmailField } from '../../../ui/email-field';
import { TextArea, TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Select } from '../../../ui/select';
import { required, useForm } from '../../../ui/use-form';
import { sendTicket } from './api';

const SUBJECTS: Record<(typeof TICKET_SUBJECTS)[number], string> = {
  'I need help': m.ticket_subject_help(),
  'I forgot my password': m.ticket_subject_password(),
  'Technical issues': m.ticket_subject_technical(),
  'I want Legacy': m.ticket_subject_legacy(),
  Other: m.ticket_subject_other(),
};

/** A refusal that names its cause keeps the server's wording. */
function reword(error: unknown): never {
  if (!(error instanceof ApiError && isPassing(error))) throw error;
  throw new ApiError(error.status, { ...error.body, message: m.ticket_form_try_again_or() });
}

export function TicketForm({ onSent }: { onSent: () => void }): ReactNode {
  const author = useSession();
  const form = useForm({
    keepAs: 'ticket',
    fields: ['name', 'email', 'phone', 'subject', 'message'],
    failureTitle: m.ticket_form_submission_failed(),
    check: ({ name, email, phone, subject, message }) => [
      required('name', name, m.ticket_form_your_name()),
      required('email', email, m.account_your_email_address()),
      required('phone', phone, m.ticket_form_your_phone_number()),
      subject === '' && { field: 'subject', title: m.missing_information(), message: m.ticket_form_choose_subject() },
      required('message', message, m.ticket_form_your_message()),
    ],
    submit: async (values) => {
      const subject = TICKET_SUBJECTS.find((known) => known === values.subject) ?? 'Other';
      await sendTicket({ ...values, subject }).catch(reword);
      onSent();
    },
  });
  return (
    <Form form={form}>
      <TextField
        {...form.field('name')}
        label={m.ticket_form_name()}
        autoComplete="name"
        defaultValue={author ? fullName(author) : ''}
      />
      <EmailField
        {...form.field('email')}
        label={m.email_address()}
        autoComplete="email"
        defaultValue={author?.email}
      />
      <TextField
        {...form.field('phone')}
        label={m.ticket_form_phone_number()}
        type="tel"
        autoComplete="tel"
        defaultValue={author?.phoneNumber ?? ''}
      />
      <Select
        {...form.field('subject')}
        label={m.ticket_form_subject()}
        options={[
          { value: '', label: m.ticket_form_choose_subject_2() },
          ...TICKET_SUBJECTS.map((value) => ({ value, label: SUBJECTS[value] })),
        ]}
      />
      <TextArea
        {...form.field('message')}
        label={m.ticket_form_message()}
        hint={m.ticket_form_leave_out_your()}
        rows={6}
      />
      <MainButton type="submit" icon={Send} busy={form.sending && m.sending()}>
        {m.ticket_form_send_message()}
      </MainButton>
    </Form>
  );
}
