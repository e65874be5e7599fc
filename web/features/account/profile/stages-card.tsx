import { Library } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { localDate } from '../../../../schema/calendar';
import { stageName } from '../../../../schema/stage-names';
import { ageOn, STAGES } from '../../../../schema/stages';
import { useAuthor } from '../../../lib/session';
import { Badge } from '../../../ui/badge';
import { ProfileCard } from './profile-card';

export function StagesCard(): ReactNode {
  const { dateOfBirth, timeZone, disabledStages } = useAuthor();
  const lead = dateOfBirth
    ? m.stages_card_you_are_stage({ age: ageOn(localDate(new Date(), timeZone), dateOfBirth) })
    : m.stages_card_save_your_date();
  return (
    <ProfileCard title={m.stages_card_life_stage_filtering()} icon={Library} lead={lead}>
      <ul className="divide-y divide-rule text-small">
        {STAGES.map((stage) => (
          <li key={stage.id} className="flex flex-wrap items-center justify-between gap-x-3 py-2">
            <span>
              <span className="mr-1 font-semibold">{stageName(stage.id)}</span>{' '}
              <span className="text-faded">{m.stages_card_ages({ ageRange: stage.ageRange })}</span>
            </span>
            {disabledStages.includes(stage.id) ? (
              <Badge>{m.stages_card_disabled()}</Badge>
            ) : (
              <Badge tone="success">{m.stages_card_active()}</Badge>
            )}
          </li>
        ))}
      </ul>
    </ProfileCard>
  );
}
