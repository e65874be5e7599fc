import { Mail } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { usePerson } from '../../../lib/session';
import { EmailForm } from './email-form';
import { ProfileCard } from './profile-card';

export function EmailCard({ box }: { box: Ref<HTMLInputElement> }): ReactNode {
  const lead = usePerson().emailConfirmed
    ? 'We send a link to the new address. Until you follow it, you log in with the old one.'
    : 'Your address is not confirmed, so the new one takes its place at once.';
  return (
    <ProfileCard title="Change Email Address" icon={Mail} lead={lead}>
      <EmailForm box={box} />
    </ProfileCard>
  );
}
