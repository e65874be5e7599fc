import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { m } from '#messages';
import { type Bringer, importsQuery } from '../features/bring/api';
import { basketFor } from '../features/bring/basket';
import { BroughtList } from '../features/bring/brought-list';
import { Picker } from '../features/bring/picker';
import { Review } from '../features/bring/review';
import { Tray } from '../features/bring/tray/tray';
import { circleQuery } from '../features/family/circle-api';
import { failedWith } from '../lib/api-error';
import { usePerson } from '../lib/session';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';

const TITLE = m.bring_page_bring_what_you();

function Bringing({ bringer, children }: { bringer: Bringer; children?: ReactNode }): ReactNode {
  return (
    <>
      <Picker authorId={bringer.authorId} onPick={(files) => basketFor(bringer).pick(files)} />
      <Review bringer={bringer} />
      {children}
      <BroughtList bringer={bringer} />
    </>
  );
}

function ForHer({ bringer }: { bringer: Bringer }): ReactNode {
  const name = useQuery(circleQuery(bringer.authorId)).data?.authorName;
  if (failedWith(useQuery(importsQuery(bringer)).error, 'not_found')) {
    return (
      <Page eyebrow={m.bring_page_helper()} title={m.bring_page_this_book_is()} lead={m.bring_page_only_helper_whom()}>
        <ButtonLink href="/family" icon={ArrowLeft}>
          {m.back_to_family()}
        </ButtonLink>
      </Page>
    );
  }
  return (
    <Page eyebrow={m.bring_page_helper()} title={TITLE} lead={name && m.bring_page_it_goes_into({ name })}>
      <ButtonLink href={`/help/${bringer.authorId}`} size="small" icon={ArrowLeft}>
        {m.bring_page_back()}
      </ButtonLink>
      <Bringing bringer={bringer} />
    </Page>
  );
}

export default function BringPage(): ReactNode {
  const personId = usePerson().id;
  const { authorId } = useParams<{ authorId?: string }>();
  if (authorId) return <ForHer bringer={{ personId, authorId }} />;
  return (
    <Page title={TITLE} lead={m.bring_page_choose_as_many()}>
      <Bringing bringer={{ personId, authorId: personId }}>
        <Tray />
      </Bringing>
    </Page>
  );
}
