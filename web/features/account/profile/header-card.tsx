import type { ReactNode } from 'react';
import { m } from '#messages';
import { fullName } from '../../../../schema/accounts';
import { isAuthor, usePerson } from '../../../lib/session';
import { Card } from '../../../ui/card';
import { SignOutButton } from '../sign-out-button';
import { PlanBadge } from './plan-badge';

export function HeaderCard(): ReactNode {
  const person = usePerson();
  const author = isAuthor(person) ? person : null;
  const [year, month, day] = author?.dateOfBirth?.split('-') ?? [];
  return (
    <Card className="flex flex-wrap items-start justify-between gap-5">
      <div className="space-y-3">
        <h2 className="text-heading">{fullName(person)}</h2>
        <ul className="text-small text-faded">
          <li>{person.email}</li>
          {person.phoneNumber && <li>{person.phoneNumber}</li>}
          {year && month && day && <li>{m.header_card_born({ month, day, year })}</li>}
        </ul>
        {author && <PlanBadge tier={author.subscriptionTier} />}
      </div>
      <SignOutButton />
    </Card>
  );
}
