import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { OrderContents, PrintOrder } from '../../../../schema/print';
import { orderQuery } from './api';

/** Her order, if it is still to be sent and holds any of these. */
export function useInOrder(things: Partial<OrderContents>): PrintOrder | null {
  const { order = null, frozen } = useQuery(orderQuery).data ?? {};
  const kinds = ['answerIds', 'photoIds', 'codeIds', 'voiceIds'] as const;
  const holds = kinds.some((kind) => things[kind]?.some((id) => frozen?.[kind]?.includes(id)));
  return holds && order?.status !== 'shipped' ? order : null;
}

/** For wherever she is about to take something out of the book. With `unsure`, the act may take nothing out. */
export function OrderWarning({ unsure, ...things }: Partial<OrderContents> & { unsure?: boolean }): ReactNode {
  const order = useInOrder(things);
  if (!order) return null;
  return (
    <strong role="status" className="mt-3 block">
      {(unsure ? m.order_warning_if_words_go : m.order_warning_this_is_in)({ status: order.status })}
    </strong>
  );
}
