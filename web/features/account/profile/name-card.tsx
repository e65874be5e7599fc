import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePerson } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { required, useForm } from '../../../ui/use-form';
import { saveSettings } from './api';
import { ProfileCard } from './profile-card';

/** A relative's only setting. */
export function NameCard(): ReactNode {
  const person = usePerson();
  const form = useForm({
    keepAs: 'name',
    fields: ['firstName', 'lastName'],
    failureTitle: 'We could not save your name',
    check: ({ firstName }) => [required('firstName', firstName, 'your first name')],
    // She may have been invited by her first name alone.
    submit: ({ firstName, lastName }) => saveSettings({ firstName, lastName: lastName.trim() || undefined }),
  });
  return (
    <ProfileCard title="Your Name" icon={UserRound} lead="Your family sees it on your notes and questions.">
      <Form form={form}>
        <TextField
          {...form.field('firstName')}
          label="First Name"
          defaultValue={person.firstName}
          autoComplete="given-name"
        />
        <TextField
          {...form.field('lastName')}
          label="Last Name"
          defaultValue={person.lastName}
          autoComplete="family-name"
        />
        <Button type="submit" busy={form.sending && 'Saving...'}>
          Save My Name
        </Button>
        {form.sent && <Notice tone="success" title="Your name is saved" />}
      </Form>
    </ProfileCard>
  );
}
