import { useMutation, useQuery } from '@tanstack/react-query';
import { Feather } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { may } from '../../../../schema/plans';
import { refresh } from '../../../lib/query-client';
import { useBookOwner } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { FailureNotice } from '../../../ui/failure-notice';
import { Loaded } from '../../../ui/loading';
import { Notice } from '../../../ui/notice';
import { downloadSmallBook, smallBookQuery } from '../../answering/short/api';
import { bookQuery, bookStatusQuery } from '../../book/api';
import { Downloads } from '../../book/downloads';
import { BookEditor } from '../../book/reader/book-editor';
import { Keepsakes } from '../../book/reader/keepsakes';
import { UnwrittenNotice } from '../../book/unwritten-notice';
import { finishBook } from './api';

function Finishing(): ReactNode {
  const book = useQuery(bookStatusQuery).data;
  const status = book?.status;
  const unwritten = book?.status === 'ready' ? book.unwritten : [];
  const finish = useMutation({ mutationFn: finishBook });
  const written = finish.isSuccess && status === 'ready';
  useEffect(() => {
    if (written) void refresh(bookQuery.queryKey);
  }, [written]);

  const busy = (finish.isPending || status === 'writing') && 'Writing the book...';
  return (
    <>
      <Downloads
        after={
          <Button icon={Feather} busy={busy} onPress={() => finish.mutate()}>
            Finish the Book
          </Button>
        }
      />
      {written && unwritten.length === 0 && <Notice tone="success" title="The book is ready" />}
      {!busy && unwritten.length > 0 && (
        <UnwrittenNotice chapters={unwritten}>
          <p>Press Finish the Book to try again.</p>
        </UnwrittenNotice>
      )}
      {finish.isError && <FailureNotice title="We could not finish the book" error={finish.error} />}
      {!busy && !finish.isError && status === 'failed' && (
        <Notice tone="problem" title="We could not finish the book">
          <p>Every story is safe. Please try again.</p>
        </Notice>
      )}
    </>
  );
}

function HerSmallBook(): ReactNode {
  const book = useQuery(smallBookQuery).data;
  if (!book?.chapters.length) return null;
  return (
    <Card className="space-y-4">
      <h2 className="text-heading">The Small Book</h2>
      <p className="max-w-prose text-faded">“{book.title}” holds only the answers to the twelve essential questions.</p>
      <Downloads fetchFile={downloadSmallBook} look="secondary" />
    </Card>
  );
}

export function StewardTools(): ReactNode {
  const author = useBookOwner();
  const book = useQuery(bookQuery);
  if (book.data?.chapters.length === 0) return <Notice title="There are no stories in the book yet" />;
  return (
    <>
      {may(author, 'book') ? (
        <>
          <Finishing />
          <Keepsakes printPath={`/steward/${author.id}?view=print`} />
          <HerSmallBook />
        </>
      ) : (
        <Notice title={`${author.firstName}’s plan does not include downloads`}>
          <p>You can still read and edit the book here.</p>
        </Notice>
      )}
      <Loaded query={book} loading="Opening the book..." failure="We could not open the book">
        {(found) => <BookEditor book={found} />}
      </Loaded>
    </>
  );
}
