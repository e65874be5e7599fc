import { useMutation, useQuery } from '@tanstack/react-query';
import { Feather } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { m } from '#messages';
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

  const busy = (finish.isPending || status === 'writing') && m.steward_tools_writing_book();
  return (
    <>
      <Downloads
        after={
          <Button icon={Feather} busy={busy} onPress={() => finish.mutate()}>
            {m.steward_tools_finish_book()}
          </Button>
        }
      />
      {written && unwritten.length === 0 && <Notice tone="success" title={m.steward_tools_book_is_ready()} />}
      {!busy && unwritten.length > 0 && (
        <UnwrittenNotice chapters={unwritten}>
          <p>{m.steward_tools_press_finish_book()}</p>
        </UnwrittenNotice>
      )}
      {finish.isError && <FailureNotice title={m.steward_tools_we_could_not()} error={finish.error} />}
      {!busy && !finish.isError && status === 'failed' && (
        <Notice tone="problem" title={m.steward_tools_we_could_not()}>
          <p>{m.steward_tools_every_story_is()}</p>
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
      <h2 className="text-heading">{m.steward_tools_small_book()}</h2>
      <p className="max-w-prose text-faded">{m.steward_tools_holds_only_answers({ title: book.title })}</p>
      <Downloads fetchFile={downloadSmallBook} look="secondary" />
    </Card>
  );
}

export function StewardTools(): ReactNode {
  const author = useBookOwner();
  const book = useQuery(bookQuery);
  if (book.data?.chapters.length === 0) return <Notice title={m.steward_tools_there_are_no()} />;
  return (
    <>
      {may(author, 'book') ? (
        <>
          <Finishing />
          <Keepsakes printPath={`/steward/${author.id}?view=print`} />
          <HerSmallBook />
        </>
      ) : (
        <Notice title={m.steward_tools_s_plan_does({ firstName: author.firstName })}>
          <p>{m.steward_tools_you_can_still()}</p>
        </Notice>
      )}
      <Loaded query={book} loading={m.family_opening_the_book()} failure={m.family_we_could_not_open_the_book()}>
        {(found) => <BookEditor book={found} />}
      </Loaded>
    </>
  );
}
