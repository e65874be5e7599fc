import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Actions, ButtonLink } from '../../../ui/button';
import { ProfileCard } from './profile-card';

export function OwnStoryCard(): ReactNode {
  return (
    <ProfileCard title="A Story of Your Own" icon={BookOpen}>
      <p>You can make a book of your own with this same account, and stay in every family circle.</p>
      <Actions>
        <ButtonLink href="/redeem">Enter a Code</ButtonLink>
        <ButtonLink href="/start" look="quiet">
          See the Plans
        </ButtonLink>
      </Actions>
    </ProfileCard>
  );
}
