import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { BookSoFar } from '../../../../schema/editing';
import { may } from '../../../../schema/plans';
import { useBookOwner } from '../../../lib/session';
import { siteQuery } from '../../../lib/site';
import { Loaded } from '../../../ui/loading';
import { bookQuery } from '../api';
import { shopQuery } from '../copies/api';
import { orderQuery } from './api';
import { PrintOffer } from './print-offer';
import { PrintSteps } from './print-steps';

function Ordering({ book, printer }: { book: BookSoFar; printer: boolean }): ReactNode {
  const author = useBookOwner();
  const order = useQuery(orderQuery);
  const shop = useQuery({ ...shopQuery(author.id), enabled: printer });
  if (!may(author, printer ? 'book' : 'print')) return <PrintOffer book={book} />;
  const words = { loading: m.printed_copies_looking_for_your(), failure: m.printed_copies_we_could_not() };
  return (
    <Loaded query={order} {...words}>
      {(placed) =>
        printer ? (
          <Loaded query={shop} {...words}>
            {(found) => <PrintSteps book={book} shop={found} {...placed} />}
          </Loaded>
        ) : (
          <PrintSteps book={book} {...placed} />
        )
      }
    </Loaded>
  );
}

export function PrintedCopies(): ReactNode {
  const [book, site] = [useQuery(bookQuery), useQuery(siteQuery)];
  const words = { loading: m.printed_copies_opening_book(), failure: m.printed_copies_we_could_not_open() };
  return (
    <Loaded query={site} {...words}>
      {({ printer }) => (
        <Loaded query={book} {...words}>
          {(found) => <Ordering book={found} printer={printer} />}
        </Loaded>
      )}
    </Loaded>
  );
}
