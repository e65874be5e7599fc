import { useQuery } from '@tanstack/react-query';
import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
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
    <ProfileCard title={m.writing_card_how_your_book()} icon={Feather}>
      <Choices
        name="writingStyle"
        legend={m.writing_card_writing_style()}
        value={style}
        onChange={onChange}
        options={[
          { value: 'first-person', label: m.writing_card_first_person(), hint: m.writing_card_i_grew_up() },
          {
            value: 'third-person',
            label: m.writing_card_third_person(),
            hint: m.writing_card_grew_up_by({ firstName }),
          },
        ]}
      />
      {builtIn && (
        <Notice>
          <p>{m.writing_card_third_person_needs()}</p>
        </Notice>
      )}
      <Toggle
        name="autoChapterGen"
        label={m.writing_card_write_chapters_automatically()}
        hint={m.writing_card_as_soon_as({ answersForBook: ANSWERS_FOR_BOOK })}
        defaultChecked={autoChapterGen}
      />
    </ProfileCard>
  );
}
