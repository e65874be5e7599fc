import { useQuery } from '@tanstack/react-query';
import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { countSetAside } from '../../schema/book';
import { may } from '../../schema/plans';
import { bookQuery } from '../features/book/api';
import { CheckNote } from '../features/book/check-note';
import { Downloads } from '../features/book/downloads';
import { Reader } from '../features/book/reader';
import { useAuthor } from '../lib/session';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

export default function PreviewPage(): ReactNode {
  const author = useAuthor();
  const book = useQuery(bookQuery);
  const hasStories = Boolean(book.data?.chapters.length);
  const onward = (
    <ButtonLink href="/" look="primary" icon={Feather}>
      Continue Answering Questions
    </ButtonLink>
  );
  return (
    <Page title="Your Book So Far" lead="It grows with every answer you give.">
      {hasStories && may(author, 'book') ? <Downloads before={onward} /> : onward}
      <Loaded query={book} loading="Opening your book..." failure="We could not open your book">
        {(found) => (
          <Card className="sm:pb-20">
            <CheckNote setAside={countSetAside(found)} />
            <Reader book={found} />
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
