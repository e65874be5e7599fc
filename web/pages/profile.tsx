import type { ReactNode } from 'react';
import { AvoidedTopics } from '../features/account/profile/avoided-topics';
import { DeleteCard } from '../features/account/profile/delete-card';
import { EmailCard } from '../features/account/profile/email-card';
import { ExportCard } from '../features/account/profile/export-card';
import { HeaderCard } from '../features/account/profile/header-card';
import { NameCard } from '../features/account/profile/name-card';
import { OwnStoryCard } from '../features/account/profile/own-story-card';
import { PasswordCard } from '../features/account/profile/password-card';
import { PlanCard } from '../features/account/profile/plan-card';
import { SettingsForm } from '../features/account/profile/settings-form';
import { UnconfirmedNotice } from '../features/account/profile/unconfirmed-notice';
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
