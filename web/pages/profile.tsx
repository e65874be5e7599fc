import type { ReactNode } from 'react';
import { AvoidedTopics } from '../features/profile/avoided-topics';
import { DeleteCard } from '../features/profile/delete-card';
import { EmailCard } from '../features/profile/email-card';
import { ExportCard } from '../features/profile/export-card';
import { HeaderCard } from '../features/profile/header-card';
import { PasswordCard } from '../features/profile/password-card';
import { PlanCard } from '../features/profile/plan-card';
import { SettingsForm } from '../features/profile/settings-form';
import { UnconfirmedNotice } from '../features/profile/unconfirmed-notice';
import { Page } from '../ui/page';

export default function ProfilePage(): ReactNode {
  return (
    <Page title="Profile">
      <UnconfirmedNotice />
      <HeaderCard />
      <SettingsForm />
      <AvoidedTopics />
      <EmailCard />
      <PasswordCard />
      <PlanCard />
      <ExportCard />
      <DeleteCard />
    </Page>
  );
}
