import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { useAuthor } from '../../../lib/session';
import { TextField } from '../../../ui/field';
import { BirthDateFields } from './birth-date-fields';
import { ProfileCard } from './profile-card';
import type { TypedDate } from './typed-date';

type Name = 'firstName' | 'lastName' | 'phoneNumber' | keyof TypedDate;

export function PersonalCard({ field }: { field: (name: Name) => { name: string; error?: string } }): ReactNode {
  const author = useAuthor();
  return (
    <ProfileCard
      title={m.personal_card_edit_personal_information()}
      icon={UserRound}
      lead={m.personal_card_your_name_appears()}
    >
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField
          {...field('firstName')}
          label={m.account_first_name()}
          defaultValue={author.firstName}
          autoComplete="given-name"
        />
        <TextField
          {...field('lastName')}
          label={m.account_last_name()}
          defaultValue={author.lastName}
          autoComplete="family-name"
        />
      </div>
      <TextField
        {...field('phoneNumber')}
        type="tel"
        label={m.personal_card_phone_number_optional()}
        defaultValue={author.phoneNumber ?? ''}
        autoComplete="tel"
      />
      <BirthDateFields legend={m.personal_card_date_of_birth()} date={author.dateOfBirth} field={field} own />
    </ProfileCard>
  );
}
