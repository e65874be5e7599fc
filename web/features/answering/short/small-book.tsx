import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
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
    <Loaded query={query} loading={m.short_small_book_opening_your_small()} failure={m.short_small_book_we_could_not()}>
      {(book) =>
        book.chapters.length > 0 && (
          <section className="space-y-4">
            <h2 className="text-heading">{m.short_small_book_your_small_book()}</h2>
            {may(author, 'book') ? (
              <Downloads fetchFile={downloadSmallBook} look="secondary" />
            ) : (
              <p className="text-faded">{m.short_small_book_you_can_always()}</p>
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
