import type { ReactNode } from 'react';
import { addressLines, type OrderState, type OrderStatus, type PrintOrder } from '../../../../schema/print';
import { ActionButton } from '../../../ui/action-button';
import { Actions } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { downloadProof } from './api';

const NEWS: Record<OrderStatus, { title: string; text: string }> = {
  'needs-approval': {
    title: 'Please approve the book again',
    text: 'Something in the approved proof has been taken out of the book, so we will not print that proof.',
  },
  approved: {
    title: 'Your order is placed',
    text: 'We will print the approved proof. To include later changes or correct the address, approve again below.',
  },
  printing: {
    title: 'Your books are being printed',
    text: 'For any change, or for more copies, please write to Support.',
  },
  shipped: { title: 'Your books are on their way', text: 'For more copies, please write to Support.' },
};

interface OrderNoticeProps extends Pick<OrderState, 'frozen'> {
  order: PrintOrder;
  /** Whether the book now differs from the proof that she approved. */
  changed: boolean;
}

export function OrderNotice({ order, frozen, changed }: OrderNoticeProps): ReactNode {
  const { status, address, proofId, interrupted } = order;
  const stopped = status === 'needs-approval';
  return (
    <Notice tone={stopped ? 'problem' : 'success'} title={NEWS[status].title}>
      <p>{NEWS[status].text}</p>
      {stopped && interrupted && <p>It was already at the printer, and we are trying to stop it.</p>}
      <p className="whitespace-pre-line">{addressLines(address).join('\n')}</p>
      <p>Reference: {order.id}</p>
      {!stopped && changed && (
        <p className="font-semibold">The book has changed since. Those changes are not in these copies.</p>
      )}
      {changed && frozen && (
        <Actions>
          {frozen.volumes.map(({ number }) => (
            <ActionButton key={number} act={() => downloadProof(proofId, number, 'interior')}>
              {`Download the Approved Proof${frozen.volumes.length > 1 ? `, Volume ${number}` : ''}`}
            </ActionButton>
          ))}
        </Actions>
      )}
    </Notice>
  );
}
