import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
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

/** A refusal that names its cause keeps the server's wording. */
function reword(error: unknown): never {
  if (!(error instanceof ApiError && isPassing(error))) throw error;
  throw new ApiError(error.status, { ...error.body, message: 'Please try again or contact us directly.' });
}

export function TicketForm({ onSent }: { onSent: () => void }): ReactNode {
  const author = useSession();
  const form = useForm({
    keepAs: 'ticket',
    fields: ['name', 'email', 'phone', 'subject', 'message'],
    failureTitle: 'Submission Failed',
    check: ({ name, email, phone, subject, message }) => [
      required('name', name, 'your name'),
      required('email', email, 'your email address'),
      required('phone', phone, 'your phone number'),
      subject === '' && { field: 'subject', title: 'Missing Information', message: 'Please choose a subject' },
      required('message', message, 'your message'),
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
        label="Name"
        autoComplete="name"
        defaultValue={author ? fullName(author) : ''}
      />
      <EmailField {...form.field('email')} label="Email Address" autoComplete="email" defaultValue={author?.email} />
      <TextField
        {...form.field('phone')}
        label="Phone Number"
        type="tel"
        autoComplete="tel"
        defaultValue={author?.phoneNumber ?? ''}
      />
      <Select
        {...form.field('subject')}
        label="Subject"
        options={[
          { value: '', label: 'Choose a subject' },
          ...TICKET_SUBJECTS.map((value) => ({ value, label: value })),
        ]}
      />
      <TextArea {...form.field('message')} label="Message" hint="Please leave out your password." rows={6} />
      <MainButton type="submit" icon={Send} busy={form.sending && 'Sending...'}>
        Send Message
      </MainButton>
    </Form>
  );
}
