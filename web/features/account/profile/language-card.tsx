import { useQuery } from '@tanstack/react-query';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { spokenOptions } from '../../../lib/language-names';
import { useAuthor } from '../../../lib/session';
import { siteQuery } from '../../../lib/site';
import { Select } from '../../../ui/select';
import { LocaleSelect } from './locale-card';
import { ProfileCard } from './profile-card';

export function LanguageCard(): ReactNode {
  const { language } = useAuthor();
  const builtIn = useQuery(siteQuery).data?.writer === 'built-in';
  return (
    <ProfileCard title={m.language_card_your_voice()} icon={Languages} lead={m.language_card_so_that_your()}>
      <Select
        name="language"
        label={m.language_card_language_you_speak()}
        hint={builtIn ? m.language_card_hint_built_in() : m.language_card_hint()}
        defaultValue={language}
        options={spokenOptions(language)}
      />
      <LocaleSelect hint={m.language_card_follows()} />
    </ProfileCard>
  );
}
