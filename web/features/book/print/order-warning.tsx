import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { OrderContents, PrintOrder } from '../../../../schema/print';
import { orderQuery } from './api';

/** Her order, if it is still to be sent and holds any of these. */
export function useInOrder(things: Partial<OrderContents>): PrintOrder | null {
  const { order = null, frozen } = useQuery(orderQuery).data ?? {};
  const kinds = ['answerIds', 'photoIds', 'codeIds'] as const;
  const holds = kinds.some((kind) => things[kind]?.some((id) => frozen?.[kind].includes(id)));
  return holds && order?.status !== 'shipped' ? order : null;
}

/** For wherever she is about to take something out of the book. With `unsure`, the act may take nothing out. */
export function OrderWarning({ unsure, ...things }: Partial<OrderContents> & { unsure?: boolean }): ReactNode {
  const order = useInOrder(things);
  if (!order) return null;
  return (
    <strong role="status" className="mt-3 block">
      This is in the printed copies that were ordered. {unsure ? 'If words are taken out, we' : 'We'} will{' '}
      {order.status === 'printing' ? 'try to stop the printer' : 'hold the order'} until a new proof is approved.
    </strong>
  );
}
