import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { fullName } from '../../schema/accounts';
import { PrintedCopies } from '../features/book/print/printed-copies';
import { stewardedQuery } from '../features/family/steward/api';
import { HerStory } from '../features/family/steward/her-story';
import { StewardTools } from '../features/family/steward/steward-tools';
import { failedWith } from '../lib/api-error';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

export default function StewardPage(): ReactNode {
  const { authorId } = useParams<{ authorId: string }>();
  const printing = useSearchParams()[0].get('view') === 'print';
  const author = useQuery(stewardedQuery(authorId));
  if (failedWith(author.error, 'not_found')) {
    return (
      <Page eyebrow="Steward" title="This book is not open to you" lead="Only its author’s steward can work on it.">
        <ButtonLink href="/family" icon={ArrowLeft}>
          Back to Family
        </ButtonLink>
      </Page>
    );
  }
  const book = author.data ? `${fullName(author.data)}’s Book` : 'The Book';
  return (
    <Page
      eyebrow="Steward"
      title={printing ? `Printed Copies of ${book}` : book}
      lead={author.data && `${author.data.firstName} can see what you do here. Private stories are left out.`}
    >
      <ButtonLink href={`/${printing ? 'steward' : 'family'}/${authorId}`} size="small" icon={ArrowLeft}>
        {printing ? 'Back to the Book' : 'Back to the Stories'}
      </ButtonLink>
      <Loaded query={author} loading="Opening the book..." failure="We could not open the book">
        {(found) => (
          <HerStory key={found.id} author={found}>
            {printing ? <PrintedCopies /> : <StewardTools />}
          </HerStory>
        )}
      </Loaded>
    </Page>
  );
}
