import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { usePerson } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { required, useForm } from '../../../ui/use-form';
import { saveSettings } from './api';
import { ProfileCard } from './profile-card';

/** For a relative, who has no form of settings. */
export function NameCard(): ReactNode {
  const person = usePerson();
  const form = useForm({
    keepAs: 'name',
    fields: ['firstName', 'lastName'],
    failureTitle: m.name_card_we_could_not(),
    check: ({ firstName }) => [required('firstName', firstName, m.account_your_first_name())],
    // She may have been invited by her first name alone.
    submit: ({ firstName, lastName }) => saveSettings({ firstName, lastName: lastName.trim() || undefined }),
  });
  return (
    <ProfileCard title={m.name_card_your_name()} icon={UserRound} lead={m.name_card_your_family_sees()}>
      <Form form={form}>
        <TextField
          {...form.field('firstName')}
          label={m.account_first_name()}
          defaultValue={person.firstName}
          autoComplete="given-name"
        />
        <TextField
          {...form.field('lastName')}
          label={m.account_last_name()}
          defaultValue={person.lastName}
          autoComplete="family-name"
        />
        <Button type="submit" busy={form.sending && m.saving()}>
          {m.name_card_save_my_name()}
        </Button>
        {form.sent && <Notice tone="success" title={m.name_card_your_name_is()} />}
      </Form>
    </ProfileCard>
  );
}
