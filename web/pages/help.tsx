import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, FolderUp, Languages, Mic, SpellCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { m } from '#messages';
import { namesQuery } from '../features/book/names/api';
import { NameCorrector } from '../features/book/names/name-corrector';
import { helpedQuery } from '../features/family/helper/api';
import { AtHerSide } from '../features/family/helper/at-her-side';
import { KitchenTable } from '../features/family/helper/kitchen-table';
import { NotAHelper } from '../features/family/helper/not-a-helper';
import { HeldNotice, PhoneLink } from '../features/phone/ways-in';
import { Translations } from '../features/translations/translations';
import { failedWith } from '../lib/api-error';
import { Actions, ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

function Spellings(): ReactNode {
  return (
    <Loaded query={useQuery(namesQuery)} loading={m.help_page_finding_names()} failure={m.help_page_we_could_not()}>
      {(list) => <NameCorrector list={list} />}
    </Loaded>
  );
}

export default function HelpPage(): ReactNode {
  const { authorId } = useParams<{ authorId: string }>();
  const view = useSearchParams()[0].get('view');
  const [spelling, translating] = [view === 'spellings', view === 'translations'];
  const author = useQuery(helpedQuery(authorId));
  if (failedWith(author.error, 'not_found')) return <NotAHelper reason={m.help_page_only_someone_whom()} />;
  const name = author.data?.firstName;
  return (
    <Page
      title={name ? m.help_page_helping({ name }) : m.help_page_helping_someone()}
      lead={name && m.help_page_sees_what_you({ name })}
    >
      {/* Once it is open, a lost connection is told of where it matters: beside her words. */}
      {author.data ? (
        <AtHerSide key={author.data.id} author={author.data}>
          <HeldNotice whom={{ id: authorId, name: author.data.firstName }} />
          {spelling && <Spellings />}
          {translating && (
            <Card className="space-y-4">
              <h2 className="text-heading">{m.book_editor_translations()}</h2>
              <Translations mayDecide={false} />
            </Card>
          )}
          {!spelling && !translating && <KitchenTable author={author.data} />}
          <Actions>
            {(spelling || translating) && (
              <ButtonLink href={`/help/${authorId}`} icon={Mic}>
                {m.help_page_record_together()}
              </ButtonLink>
            )}
            {!spelling && (
              <ButtonLink href={`/help/${authorId}?view=spellings`} icon={SpellCheck}>
                {m.help_page_fix_spellings()}
              </ButtonLink>
            )}
            {!translating && (
              <ButtonLink href={`/help/${authorId}?view=translations`} icon={Languages}>
                {m.book_editor_translations()}
              </ButtonLink>
            )}
            <ButtonLink href={`/help/${authorId}/bring`} icon={FolderUp}>
              {m.help_page_bring_files_and()}
            </ButtonLink>
            <PhoneLink whom={{ id: authorId, name: author.data.firstName }} />
            <ButtonLink href={`/family/${authorId}`} look="quiet" icon={ArrowLeft}>
              {m.help_page_back_to_stories()}
            </ButtonLink>
          </Actions>
        </AtHerSide>
      ) : (
        <Loaded query={author} loading={m.help_page_opening_story()} failure={m.help_page_we_could_not_open()}>
          {() => null}
        </Loaded>
      )}
    </Page>
  );
}
