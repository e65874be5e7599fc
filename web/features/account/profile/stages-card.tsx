import { Library } from 'lucide-react';
import type { ReactNode } from 'react';
import { localDate } from '../../../../schema/calendar';
import { ageOn, STAGES } from '../../../../schema/stages';
import { useAuthor } from '../../../lib/session';
import { Badge } from '../../../ui/badge';
import { ProfileCard } from './profile-card';

export function StagesCard(): ReactNode {
  const { dateOfBirth, timeZone, disabledStages } = useAuthor();
  const lead = dateOfBirth
    ? `You are ${ageOn(localDate(new Date(), timeZone), dateOfBirth)}. A stage still ahead of you opens on the birthday when you reach it.`
    : 'Save your date of birth, and any stage still ahead of you will be hidden.';
  return (
    <ProfileCard title="Life Stage Filtering" icon={Library} lead={lead}>
      <ul className="divide-y divide-rule text-small">
        {STAGES.map((stage) => (
          <li key={stage.id} className="flex flex-wrap items-center justify-between gap-x-3 py-2">
            <span>
              <span className="mr-1 font-semibold">{stage.name}</span>{' '}
              <span className="text-faded">Ages {stage.ageRange}</span>
            </span>
            {disabledStages.includes(stage.id) ? <Badge>Disabled</Badge> : <Badge tone="success">Active</Badge>}
          </li>
        ))}
      </ul>
    </ProfileCard>
  );
}
