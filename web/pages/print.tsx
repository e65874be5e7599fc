import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { may } from '../../schema/plans';
import { bookQuery } from '../features/book/api';
import { orderQuery } from '../features/print/api';
import { PrintOffer } from '../features/print/print-offer';
import { PrintSteps } from '../features/print/print-steps';
import { useAuthor } from '../lib/session';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

export default function PrintPage(): ReactNode {
  const author = useAuthor();
  const book = useQuery(bookQuery);
  const order = useQuery(orderQuery);
  return (
    <Page title="Printed Copies" lead="Your story, bound, for your shelf and your family’s.">
      <Loaded query={book} loading="Opening your book..." failure="We could not open your book">
        {(found) =>
          may(author, 'print') ? (
            <Loaded query={order} loading="Looking for your order..." failure="We could not look up your order">
              {(placed) => <PrintSteps book={found} order={placed.order} />}
            </Loaded>
          ) : (
            <PrintOffer book={found} />
          )
        }
      </Loaded>
    </Page>
  );
}
