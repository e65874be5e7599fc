import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { m } from '#messages';
import { standingQuery } from '../features/account/profile/api';
import { AvoidedTopics } from '../features/account/profile/avoided-topics';
import { DeleteCard } from '../features/account/profile/delete-card';
import { EmailCard } from '../features/account/profile/email-card';
import { ExportCard } from '../features/account/profile/export-card';
import { HeaderCard } from '../features/account/profile/header-card';
import { LocaleCard } from '../features/account/profile/locale-card';
import { NameCard } from '../features/account/profile/name-card';
import { OwnStoryCard } from '../features/account/profile/own-story-card';
import { PasswordCard } from '../features/account/profile/password-card';
import { PhoneCard } from '../features/account/profile/phone-card';
import { PlanCard } from '../features/account/profile/plan-card';
import { SettingsForm } from '../features/account/profile/settings-form';
import UnconfirmedNotice from '../features/account/profile/unconfirmed-notice';
import { failedWith } from '../lib/api-error';
import { isAuthor, usePerson } from '../lib/session';
import { FailureNotice } from '../ui/failure-notice';
import { Page } from '../ui/page';

export default function ProfilePage(): ReactNode {
  const hasStory = isAuthor(usePerson());
  const { error } = useQuery(standingQuery);
  const addressBox = useRef<HTMLInputElement>(null);
  return (
    <Page title={m.profile_page_profile()}>
      {failedWith(error, 'signed_out') && <FailureNotice title={m.profile_page_your_session_has()} error={error} />}
      <UnconfirmedNotice />
      <HeaderCard />
      {hasStory ? <SettingsForm hasUnsentAddress={() => Boolean(addressBox.current?.value)} /> : <NameCard />}
      {hasStory ? <AvoidedTopics /> : <LocaleCard />}
      {hasStory && <PhoneCard />}
      <EmailCard box={addressBox} />
      <PasswordCard />
      {hasStory ? <PlanCard /> : <OwnStoryCard />}
      {hasStory && <ExportCard />}
      <DeleteCard />
    </Page>
  );
}
