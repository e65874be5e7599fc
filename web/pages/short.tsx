import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { shortPathQuery } from '../features/answering/short/api';
import { ShortInterview } from '../features/answering/short/short-interview';
import { SmallBook } from '../features/answering/short/small-book';
import { leftOverQuery } from '../features/answering/uploads/api';
import { useAuthor } from '../lib/session';
import { Loaded, Loading } from '../ui/loading';
import { Page } from '../ui/page';

export default function ShortPage(): ReactNode {
  // Words left on this device must be read back before a question is shown.
  const leftOver = useQuery(leftOverQuery(useAuthor().id));
  const path = useQuery(shortPathQuery);
  return (
    <Page title={m.short_page_when_time_is()} lead={m.short_page_few_questions_from()}>
      <Loaded query={path} loading={m.loading_questions()} failure={m.short_page_we_could_not()}>
        {(steps) =>
          leftOver.isPending ? <Loading>{m.loading_questions()}</Loading> : <ShortInterview steps={steps} />
        }
      </Loaded>
      <SmallBook />
    </Page>
  );
}
