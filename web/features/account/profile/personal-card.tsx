import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAuthor } from '../../../lib/session';
import { TextField } from '../../../ui/field';
import { ProfileCard } from './profile-card';
import { type TypedDate, typedDate } from './typed-date';

type Name = 'firstName' | 'lastName' | 'phoneNumber' | keyof TypedDate;

export function PersonalCard({ field }: { field: (name: Name) => { name: string; error?: string } }): ReactNode {
  const author = useAuthor();
  const born = typedDate(author.dateOfBirth);
  const dateAtFault = Boolean(field('month').error ?? field('day').error ?? field('year').error);
  return (
    <ProfileCard
      title="Edit Personal Information"
      icon={UserRound}
      lead="Your name appears on your book as you give it here."
    >
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField
          {...field('firstName')}
          label="First Name"
          defaultValue={author.firstName}
          autoComplete="given-name"
        />
        <TextField {...field('lastName')} label="Last Name" defaultValue={author.lastName} autoComplete="family-name" />
      </div>
      <TextField
        {...field('phoneNumber')}
        type="tel"
        label="Phone Number (optional)"
        defaultValue={author.phoneNumber ?? ''}
        autoComplete="tel"
      />
      <fieldset className="min-w-0">
        <legend className="font-semibold">Date of Birth (optional)</legend>
        <p className="mb-2 text-small text-faded">For example, March 14 1941, or 3 14 1941.</p>
        {/* An error needs a whole line to be read. */}
        <div className={`grid gap-3 ${dateAtFault ? '' : 'sm:grid-cols-[3fr_2fr_2fr]'}`}>
          <TextField {...field('month')} label="Month" defaultValue={born.month} autoComplete="bday-month" />
          <TextField
            {...field('day')}
            label="Day"
            defaultValue={born.day}
            inputMode="numeric"
            autoComplete="bday-day"
          />
          <TextField
            {...field('year')}
            label="Year"
            defaultValue={born.year}
            inputMode="numeric"
            autoComplete="bday-year"
          />
        </div>
      </fieldset>
    </ProfileCard>
  );
}
