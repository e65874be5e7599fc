import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { Actions, ButtonLink } from '../../../ui/button';
import { ProfileCard } from './profile-card';

export function OwnStoryCard(): ReactNode {
  return (
    <ProfileCard title={m.own_story_card_story_of_your()} icon={BookOpen}>
      <p>{m.own_story_card_you_can_make()}</p>
      <Actions>
        <ButtonLink href="/redeem">{m.own_story_card_enter_code()}</ButtonLink>
        <ButtonLink href="/start" look="quiet">
          {m.own_story_card_see_plans()}
        </ButtonLink>
      </Actions>
    </ProfileCard>
  );
}
