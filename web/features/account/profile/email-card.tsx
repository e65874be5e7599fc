import { Mail } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { m } from '#messages';
import { usePerson } from '../../../lib/session';
import { EmailForm } from './email-form';
import { ProfileCard } from './profile-card';

export function EmailCard({ box }: { box: Ref<HTMLInputElement> }): ReactNode {
  const lead = usePerson().emailConfirmed ? m.email_card_we_send_link() : m.email_card_your_address_is();
  return (
    <ProfileCard title={m.account_change_email_address()} icon={Mail} lead={lead}>
      <EmailForm box={box} />
    </ProfileCard>
  );
}
