import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { Actions } from '../../../ui/button';
import { useOffer } from '../../phone/api';
import { HeldNotice, PhoneLink } from '../../phone/ways-in';
import { ProfileCard } from './profile-card';

export function PhoneCard(): ReactNode {
  if (!useOffer()) return null;
  return (
    <ProfileCard title={m.phone_card_telephone_calls()} icon={Phone}>
      <p>{m.phone_card_we_can_call()}</p>
      <HeldNotice />
      <Actions>
        <PhoneLink />
      </Actions>
    </ProfileCard>
  );
}
