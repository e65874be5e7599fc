import type { ReactNode } from 'react';
import { m } from '#messages';
import { localDate } from '../../../../../schema/calendar';
import type { PreparedDetails } from '../../../../../schema/prepared';
import { spokenOptions } from '../../../../lib/language-names';
import { Button } from '../../../../ui/button';
import { Card } from '../../../../ui/card';
import { EmailField } from '../../../../ui/email-field';
import { TextField } from '../../../../ui/field';
import { Form } from '../../../../ui/form';
import { Select } from '../../../../ui/select';
import { useForm } from '../../../../ui/use-form';
import { BirthDateFields } from '../../../account/profile/birth-date-fields';
import { readBirthDate, type TypedDate } from '../../../account/profile/typed-date';
import { saveDetails } from './api';

const SPOKEN = [{ value: '', label: m.details_form_let_them_choose() }, ...spokenOptions()];

const birthDate = (typed: TypedDate) => readBirthDate(typed, localDate(new Date(), 'UTC'), 'theirs');

export function DetailsForm({ token, details }: { token: string; details: PreparedDetails }): ReactNode {
  const form = useForm({
    keepAs: `prepared details ${token.slice(0, 8)}`,
    fields: ['firstName', 'lastName', 'email', 'month', 'day', 'year', 'language'],
    failureTitle: m.details_form_could_not_save(),
    check: (values) => {
      const { fault } = birthDate(values);
      return [fault ? { ...fault, title: m.details_form_check_date_of() } : false];
    },
    submit: ({ firstName, lastName, email, language, ...typed }) =>
      saveDetails(token, { firstName, lastName, email, language, dateOfBirth: birthDate(typed).date ?? null }),
  });
  return (
    <Card className="space-y-5">
      <h2 className="text-heading">{m.details_form_who_it_is()}</h2>
      <Form form={form} autoComplete="off">
        <div className="grid gap-5 sm:grid-cols-2">
          <TextField
            {...form.field('firstName')}
            label={m.details_form_their_first_name()}
            defaultValue={details.firstName}
          />
          <TextField
            {...form.field('lastName')}
            label={m.details_form_their_last_name()}
            defaultValue={details.lastName}
          />
        </div>
        <EmailField
          {...form.field('email')}
          label={m.details_form_their_own_email()}
          hint={m.details_form_with_name_and()}
          defaultValue={details.email ?? ''}
        />
        <BirthDateFields legend={m.details_form_their_date_of()} date={details.dateOfBirth} field={form.field} />
        <Select
          {...form.field('language')}
          label={m.details_form_language_they_will()}
          options={SPOKEN}
          defaultValue={details.language ?? ''}
        />
        <div className="flex flex-wrap items-center gap-4">
          <Button type="submit" look="primary" busy={form.sending && m.saving()}>
            {m.details_form_save_their_details()}
          </Button>
          <p role="status" className="text-small text-faded">
            {form.sent && m.details_form_details_saved()}
          </p>
        </div>
      </Form>
    </Card>
  );
}
