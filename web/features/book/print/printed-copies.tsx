import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { may } from '../../../../schema/plans';
import { useBookOwner } from '../../../lib/session';
import { Loaded } from '../../../ui/loading';
import { bookQuery } from '../api';
import { orderQuery } from './api';
import { PrintOffer } from './print-offer';
import { PrintSteps } from './print-steps';

export function PrintedCopies(): ReactNode {
  const author = useBookOwner();
  const book = useQuery(bookQuery);
  const order = useQuery(orderQuery);
  return (
    <Loaded query={book} loading="Opening the book..." failure="We could not open the book">
      {(found) =>
        may(author, 'print') ? (
          <Loaded query={order} loading="Looking for your order..." failure="We could not look up your order">
            {(placed) => <PrintSteps book={found} {...placed} />}
          </Loaded>
        ) : (
          <PrintOffer book={found} />
        )
      }
    </Loaded>
  );
}
