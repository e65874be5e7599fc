import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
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
    <Page
      title="When time is short"
      lead="A few questions from across your life. Answer the ones you like, and rest when you need to. From your first answer, they make a small book of their own."
    >
      <Loaded query={path} loading="Loading questions..." failure="We could not load your questions">
        {(steps) => (leftOver.isPending ? <Loading>Loading questions...</Loading> : <ShortInterview steps={steps} />)}
      </Loaded>
      <SmallBook />
    </Page>
  );
}
