import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { may } from '../../../../schema/plans';
import { useAuthor } from '../../../lib/session';
import { Card } from '../../../ui/card';
import { Loaded } from '../../../ui/loading';
import { Downloads } from '../../book/downloads';
import { Reader } from '../../book/reader/reader';
import { downloadSmallBook, smallBookQuery } from './api';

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
              <Downloads fetchFile={downloadSmallBook} look="secondary" />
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
