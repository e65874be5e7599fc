import { useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BookFormat } from '../../../schema/book';
import { may } from '../../../schema/plans';
import { SHORT_FILE_NAMES } from '../../../schema/short-path';
import { retryPassing } from '../../lib/query-client';
import { useAuthor } from '../../lib/session';
import { Actions, Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { FailureNotice } from '../../ui/failure-notice';
import { Loaded } from '../../ui/loading';
import { Notice } from '../../ui/notice';
import { Reader } from '../reader/reader';
import { downloadSmallBook, smallBookQuery } from './api';

function SmallDownloads(): ReactNode {
  const download = useMutation({ mutationFn: downloadSmallBook, retry: retryPassing });
  const making = (format: BookFormat): boolean => download.isPending && download.variables === format;
  return (
    <>
      <Actions>
        <Button icon={Download} busy={making('pdf') && 'Making PDF...'} onPress={() => download.mutate('pdf')}>
          Download PDF
        </Button>
        <Button icon={Download} busy={making('word') && 'Making Word file...'} onPress={() => download.mutate('word')}>
          Download Word
        </Button>
      </Actions>
      {download.isError && (
        <FailureNotice
          title="Download Failed"
          error={download.error}
          onRetry={() => download.mutate(download.variables)}
        />
      )}
      {download.isSuccess && (
        <Notice tone="success">
          <p>Look for {SHORT_FILE_NAMES[download.variables]} in your downloads.</p>
        </Notice>
      )}
    </>
  );
}

/** Nothing is shown until it has a story. */
export function SmallBook(): ReactNode {
  const author = useAuthor();
  const query = useQuery(smallBookQuery);
  return (
    <Loaded query={query} loading="Opening your small book..." failure="We could not open your small book">
      {(book) =>
        book.chapters.length > 0 && (
          <section className="space-y-4">
            <h2 className="text-heading">Your small book</h2>
            {may(author, 'book') ? (
              <SmallDownloads />
            ) : (
              <p className="text-faded">You can always read it here. PDF and Word files come with the Author plan.</p>
            )}
            <Card>
              <Reader book={book} />
            </Card>
          </section>
        )
      }
    </Loaded>
  );
}
