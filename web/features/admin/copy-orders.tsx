import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { describeCopies, isOpen, money } from '../../../schema/copies';
import { ActionButton } from '../../ui/action-button';
import { Badge } from '../../ui/badge';
import { Actions } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { cancelCopyOrder, connectPrinter, copyOrdersQuery, retryCopyOrder } from './api';
import { RecordCard, RecordList, when } from './records';

const CANCEL = {
  title: 'Cancel this order?',
  outcome: 'The job is stopped at the printer, and the buyer is refunded and told.',
  confirmLabel: 'Cancel and Refund',
};

export function CopyOrders(): ReactNode {
  return (
    <>
      <Actions>
        <ActionButton act={connectPrinter} done="Lulu will send its news here">
          Connect Lulu’s Webhook
        </ActionButton>
      </Actions>
      <RecordList query={useQuery(copyOrdersQuery)} name="orders for copies">
        {(order) => (
          <RecordCard
            key={order.id}
            title={`${describeCopies(order.copies)}, ${money(order.price.total, order.price.currency)}`}
            badge={<Badge tone={order.advice ? 'accent' : 'plain'}>{order.status}</Badge>}
            facts={{
              Reference: order.id,
              Buyer: order.buyerEmail,
              'Ship to': order.to,
              Ordered: when(order.orderedAt),
              'Lulu’s job': order.jobId && `${order.jobId}, ${order.printerStatus}`,
              Payment: order.paymentIntent,
              'The buyer reads': `${order.headline}. ${order.next}`,
            }}
          >
            {order.advice && <Notice title="What to do">{order.advice}</Notice>}
            <Actions className="empty:hidden">
              {(isOpen(order.status) || order.advice) && (
                <ActionButton act={() => retryCopyOrder(order.id)} done="Looked at again">
                  Look Again Now
                </ActionButton>
              )}
              {order.mayCancel && (
                <ActionButton act={() => cancelCopyOrder(order.id)} ask={CANCEL}>
                  Cancel and Refund
                </ActionButton>
              )}
            </Actions>
          </RecordCard>
        )}
      </RecordList>
    </>
  );
}
