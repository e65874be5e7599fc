import { useQuery } from '@tanstack/react-query';
import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WritingStyle } from '../../../../schema/book';
import { ANSWERS_FOR_BOOK } from '../../../../schema/stages';
import { useAuthor } from '../../../lib/session';
import { siteQuery } from '../../../lib/site';
import { Choices } from '../../../ui/choices';
import { Notice } from '../../../ui/notice';
import { Toggle } from '../../../ui/toggle';
import { ProfileCard } from './profile-card';

export function WritingCard({
  style,
  onChange,
}: {
  style: WritingStyle;
  onChange: (style: WritingStyle) => void;
}): ReactNode {
  const { firstName, autoChapterGen } = useAuthor();
  const builtIn = useQuery(siteQuery).data?.writer === 'built-in';
  return (
    <ProfileCard title="How Your Book Is Written" icon={Feather}>
      <Choices
        name="writingStyle"
        legend="Writing Style"
        value={style}
        onChange={onChange}
        options={[
          { value: 'first-person', label: 'First person', hint: '“I grew up by the sea.”' },
          { value: 'third-person', label: 'Third person', hint: `“${firstName} grew up by the sea.”` },
        ]}
      />
      {builtIn && (
        <Notice>
          <p>
            Third person needs an AI model, and this site has none. The built-in editor keeps your own words, whichever
            you choose.
          </p>
        </Notice>
      )}
      <Toggle
        name="autoChapterGen"
        label="Write chapters automatically"
        hint={`As soon as a life stage has ${ANSWERS_FOR_BOOK} answers.`}
        defaultChecked={autoChapterGen}
      />
    </ProfileCard>
  );
}
