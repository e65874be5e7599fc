import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { m } from '#messages';
import type { Site } from '../../schema/site';
import { WATCH_MS } from '../features/family/api';
import { helpedQuery } from '../features/family/helper/api';
import { NotAHelper } from '../features/family/helper/not-a-helper';
import { lineQuery, type Whom } from '../features/phone/api';
import { CallNow } from '../features/phone/call-now';
import { CallingUs } from '../features/phone/calling-us';
import { HaltedNotice } from '../features/phone/halted-notice';
import { HeldAnswers } from '../features/phone/held-answers';
import { Keys } from '../features/phone/keys';
import { LastCalls } from '../features/phone/last-calls';
import { RegularCalls } from '../features/phone/regular-calls';
import { failedWith } from '../lib/api-error';
import { siteQuery } from '../lib/site';
import { ButtonLink, OutwardLink } from '../ui/button';
import { Loaded } from '../ui/loading';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

const LOADING = { loading: m.phone_page_finding_calls(), failure: m.phone_page_we_could_not() };

function Line({ whom, offer }: { whom: Whom; offer: NonNullable<Site['phone']> }): ReactNode {
  // A call changes what is here while the page is open.
  const query = useQuery({ ...lineQuery(whom), refetchInterval: WATCH_MS });
  return (
    <Loaded query={query} {...LOADING}>
      {(line) => (
        <>
          {offer.practice && (
            <Notice title={m.phone_page_these_are_practice()}>
              <p>{m.phone_page_no_real_phone()}</p>
              <OutwardLink href="/practice-phone" size="small" className="mt-2">
                {m.phone_page_practice_telephone()}
              </OutwardLink>
            </Notice>
          )}
          <HaltedNotice whom={whom} line={line} />
          <HeldAnswers whom={whom} line={line} />
          {!(whom && line.stopped) && (
            <>
              <CallNow whom={whom} line={line} />
              {(line.number || line.days.length > 0) && <RegularCalls whom={whom} line={line} />}
            </>
          )}
          <Keys />
          {line.number && <CallingUs whom={whom} line={line} number={offer.number} />}
          <LastCalls whom={whom} line={line} />
        </>
      )}
    </Loaded>
  );
}

function Calls({ whom }: { whom?: Whom }): ReactNode {
  return (
    <>
      <Loaded query={useQuery(siteQuery)} {...LOADING}>
        {({ phone }) =>
          phone ? <Line whom={whom} offer={phone} /> : <Notice title={m.phone_page_telephone_calls_are()} />
        }
      </Loaded>
      <ButtonLink href={whom ? `/help/${whom.id}` : '/'} look="quiet" icon={ArrowLeft}>
        {whom ? m.phone_page_back_to_helping({ name: whom.name }) : m.phone_page_back_to_home()}
      </ButtonLink>
    </>
  );
}

function ForHer({ authorId }: { authorId: string }): ReactNode {
  const author = useQuery(helpedQuery(authorId));
  if (failedWith(author.error, 'not_found')) return <NotAHelper reason={m.phone_page_only_helper_whom()} />;
  const name = author.data?.firstName;
  return (
    <Page
      eyebrow={m.phone_page_helper()}
      title={m.ways_in_telephone_calls()}
      lead={name && m.phone_page_sees_what_you({ name })}
    >
      <Loaded query={author} {...LOADING}>
        {({ id, firstName }) => <Calls key={id} whom={{ id, name: firstName }} />}
      </Loaded>
    </Page>
  );
}

export default function PhonePage(): ReactNode {
  const { authorId } = useParams<{ authorId?: string }>();
  if (authorId) return <ForHer authorId={authorId} />;
  return (
    <Page title={m.ways_in_tell_it_by()} lead={m.phone_page_same_questions_asked()}>
      <Calls />
    </Page>
  );
}
