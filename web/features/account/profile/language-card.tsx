import { useQuery } from '@tanstack/react-query';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { LANGUAGES } from '../../../../schema/languages';
import { useAuthor } from '../../../lib/session';
import { siteQuery } from '../../../lib/site';
import { Select } from '../../../ui/select';
import { ProfileCard } from './profile-card';

const BUILT_IN = ' The built-in interviewer asks follow-up questions and tidies your words in English only.';

export function LanguageCard(): ReactNode {
  const { language } = useAuthor();
  const builtIn = useQuery(siteQuery).data?.writer === 'built-in';
  const tags = new Set([...LANGUAGES.map(({ tag }) => tag), language]);
  return (
    <ProfileCard title="Your Voice" icon={Languages} lead="So that your words are written down as you say them.">
      <Select
        name="language"
        label="The language you speak"
        hint={`The screens and the prepared questions stay in English.${builtIn ? BUILT_IN : ''}`}
        defaultValue={language}
        options={[...tags].map((value) => ({
          value,
          label: LANGUAGES.find(({ tag }) => tag === value)?.name ?? value,
        }))}
      />
    </ProfileCard>
  );
}
