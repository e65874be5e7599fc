import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { m } from '#messages';
import { fullName } from '../../schema/accounts';
import { PrintedCopies } from '../features/book/print/printed-copies';
import { stewardedQuery } from '../features/family/steward/api';
import { HerStory } from '../features/family/steward/her-story';
import { StewardTools } from '../features/family/steward/steward-tools';
import { failedWith } from '../lib/api-error';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

function titleOf(name: string | undefined, printing: boolean): string {
  if (printing) return name ? m.circle_list_printed_copies_of({ authorName: name }) : m.steward_page_printed_copies();
  return name ? m.steward_page_s_book({ fullName: name }) : m.steward_page_book();
}

export default function StewardPage(): ReactNode {
  const { authorId } = useParams<{ authorId: string }>();
  const printing = useSearchParams()[0].get('view') === 'print';
  const author = useQuery(stewardedQuery(authorId));
  if (failedWith(author.error, 'not_found')) {
    return (
      <Page eyebrow={m.family_steward()} title={m.steward_page_this_book_is()} lead={m.steward_page_only_its_authors()}>
        <ButtonLink href="/family" icon={ArrowLeft}>
          {m.back_to_family()}
        </ButtonLink>
      </Page>
    );
  }

  return (
    <Page
      eyebrow={m.family_steward()}
      title={titleOf(author.data && fullName(author.data), printing)}
      lead={author.data && m.steward_page_can_see_what({ firstName: author.data.firstName })}
    >
      <ButtonLink href={`/${printing ? 'steward' : 'family'}/${authorId}`} size="small" icon={ArrowLeft}>
        {printing ? m.steward_page_back_to_book() : m.steward_page_back_to_stories()}
      </ButtonLink>
      <Loaded query={author} loading={m.family_opening_the_book()} failure={m.family_we_could_not_open_the_book()}>
        {(found) => (
          <HerStory key={found.id} author={found}>
            {printing ? <PrintedCopies /> : <StewardTools />}
          </HerStory>
        )}
      </Loaded>
    </Page>
  );
}
