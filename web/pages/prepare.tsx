import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { m } from '#messages';
import { useOffer } from '../features/phone/api';
import { preparationQuery } from '../features/shop/gift/prepared/api';
import { DetailsForm } from '../features/shop/gift/prepared/details-form';
import { PeopleList, QuestionList } from '../features/shop/gift/prepared/lists';
import { PhotoList } from '../features/shop/gift/prepared/photo-list';
import { failedWith, isPassing, messageOf } from '../lib/api-error';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

export default function PreparePage(): ReactNode {
  const token = useSearchParams()[0].get('token')?.match(/\w+/)?.[0] ?? '';
  const query = useQuery({ ...preparationQuery(token), enabled: token !== '' });
  const offersCalls = Boolean(useOffer());
  const back = (
    <ButtonLink href={`/certificate?token=${token}`} icon={ArrowLeft}>
      {m.prepare_page_back_to_your()}
    </ButtonLink>
  );

  if (!token) {
    return <Page title={m.prepare_page_this_link_is()} lead={m.shop_open_it_again_from_email()} width="narrow" />;
  }
  if (query.error && !isPassing(query.error)) {
    return (
      <Page title={m.prepare_page_this_gift_cannot()} lead={messageOf(query.error)} width="narrow">
        {!failedWith(query.error, 'invalid_link') && back}
      </Page>
    );
  }
  return (
    <Page title={m.prepare_page_set_up_your()} lead={m.prepare_page_fill_in_as()}>
      <Loaded query={query} loading={m.shop_finding_your_gift()} failure={m.shop_could_not_open_your_gift()}>
        {({ items, ...details }) => (
          <div key={token} className="space-y-6">
            <DetailsForm token={token} details={details} />
            <PeopleList token={token} items={items} />
            <PhotoList token={token} items={items} />
            <QuestionList token={token} items={items} />
            {offersCalls && <p className="max-w-prose">{m.prepare_page_would_they_rather()}</p>}
            <p className="max-w-prose text-small text-faded">{m.prepare_page_if_gift_lies()}</p>
            {back}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
