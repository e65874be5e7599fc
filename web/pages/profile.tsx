import type { ReactNode } from 'react';
import { AvoidedTopics } from '../features/profile/avoided-topics';
import { DeleteCard } from '../features/profile/delete-card';
import { EmailCard } from '../features/profile/email-card';
import { ExportCard } from '../features/profile/export-card';
import { HeaderCard } from '../features/profile/header-card';
import { NameCard } from '../features/profile/name-card';
import { OwnStoryCard } from '../features/profile/own-story-card';
import { PasswordCard } from '../features/profile/password-card';
import { PlanCard } from '../features/profile/plan-card';
import { SettingsForm } from '../features/profile/settings-form';
import { UnconfirmedNotice } from '../features/profile/unconfirmed-notice';
import { isAuthor, usePerson } from '../lib/session';
import { Page } from '../ui/page';

export default function ProfilePage(): ReactNode {
  const hasStory = isAuthor(usePerson());
  return (
    <Page title="Profile">
      <UnconfirmedNotice />
      <HeaderCard />
      {hasStory ? <SettingsForm /> : <NameCard />}
      {hasStory && <AvoidedTopics />}
      <EmailCard />
      <PasswordCard />
      {hasStory ? <PlanCard /> : <OwnStoryCard />}
      {hasStory && <ExportCard />}
      <DeleteCard />
    </Page>
  );
}
